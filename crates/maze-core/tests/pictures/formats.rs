//! What is particular to each kind of file.

use std::io::Cursor;

use image::{GrayImage, ImageEncoder, ImageFormat, Luma, codecs, imageops};
use maze_core::{Layout, Maze, Picture, Position, ReadErrorKind, ReadOptions};

const ROWS: [&str; 5] = ["#.#######", "#...#...#", "#.#.#.#.#", "#.#...#.#", "#######.#"];
const READ: &str = "#S#######\n#   #   #\n# # # # #\n# #   # #\n#######F#\n";

fn blocks(side: u32) -> GrayImage {
    GrayImage::from_fn(9 * side, 5 * side, |x, y| {
        let cell = ROWS[(y / side) as usize].as_bytes()[(x / side) as usize];
        Luma([if cell == b'#' { 0 } else { 255 }])
    })
}

fn file(image: GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    let image = image::DynamicImage::from(image).into_rgb8();
    image.write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

#[track_caller]
fn assert_shows_rows(bytes: &[u8]) {
    let maze = Maze::read(bytes).unwrap();
    let expected = READ.parse::<Maze>().unwrap();
    assert_eq!((maze.grid(), maze.start()), (expected.grid(), expected.start()));
}

fn png(image: &GrayImage, exif: Option<Vec<u8>>, sample: fn(u8) -> Vec<u8>) -> Vec<u8> {
    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(image.width(), image.height()));
    info.bit_depth =
        if sample(0).len() == 2 { png::BitDepth::Sixteen } else { png::BitDepth::Eight };
    info.exif_metadata = exif.map(Into::into);
    let data: Vec<_> = image.iter().flat_map(|&it| sample(it)).collect();
    let encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

#[test]
fn every_format_is_read_unless_it_is_cut_short() {
    for format in [
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::WebP,
        ImageFormat::Tiff,
    ] {
        let bytes = file(blocks(10), format);
        assert_shows_rows(&bytes);
        let error = Maze::read(&bytes[..bytes.len() * 3 / 4]).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Malformed, "{format:?}: {error}");
    }
}

#[test]
fn a_header_past_the_limits_is_refused() {
    let mut gif = file(blocks(1), ImageFormat::Gif);
    gif[6..10].fill(0xff);
    let mut bmp = file(blocks(1), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[20_000u32.to_le_bytes(); 2].concat());
    let mut jpeg = file(blocks(1), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0x3f);
    let mut webp = file(blocks(1), ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(12_000u32 << 14 | 12_000).to_le_bytes());
    for bytes in [gif, bmp, jpeg, webp] {
        assert_eq!(Maze::read(&bytes[..]).unwrap_err().kind(), ReadErrorKind::TooLarge);
    }
}

#[test]
fn an_animation_is_refused() {
    let frame = || image::Frame::new(image::DynamicImage::from(blocks(2)).into_rgba8());
    let mut bytes = Vec::new();
    codecs::gif::GifEncoder::new(&mut bytes).encode_frames([frame(), frame()]).unwrap();
    assert!(Maze::read(&bytes[..]).unwrap_err().message().contains("animation"));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 9, 5);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    (0..2).for_each(|_| writer.write_image_data(&blocks(1)).unwrap());
    writer.finish().unwrap();
    assert!(Maze::read(&bytes[..]).unwrap_err().message().contains("animation"));
}

#[test]
fn a_tiff_of_two_pages_is_refused() {
    let mut bytes = Cursor::new(Vec::new());
    let mut encoder = tiff::encoder::TiffEncoder::new(&mut bytes).unwrap();
    for _ in 0..2 {
        encoder.write_image::<tiff::encoder::colortype::Gray8>(9, 5, &blocks(1)).unwrap();
    }
    assert!(Maze::read(&bytes.get_ref()[..]).unwrap_err().message().contains("pages"));
}

#[test]
fn netpbm_is_read_as_text_and_as_bytes() {
    let spelled = |wall: &str, floor: &str| ROWS.join("\n").replace('#', wall).replace('.', floor);
    assert_shows_rows(format!("P1\n9 5\n{}\n", spelled("1", "0")).as_bytes());
    assert_shows_rows(format!("P1\n# a remark\n9 5\n{}\n", spelled("1 ", "0 ")).as_bytes());
    assert_shows_rows(format!("P2 9 5 15\n{}\n", spelled("0 ", "15 ")).as_bytes());
    assert_shows_rows(format!("P3 9 5 1\n{}\n", spelled("0 0 0 ", "1 1 1 ")).as_bytes());
    assert_shows_rows(&[&b"P5 9 5 255\n"[..], &blocks(1)].concat());
    assert_eq!("P1\n#####\n#S.F#\n#####".parse::<Maze>().unwrap().grid().width(), 5);
}

#[test]
fn what_follows_a_jpeg_is_left_alone() {
    assert_shows_rows(
        &[&file(blocks(10), ImageFormat::Jpeg)[..], b"ftyp\xff\xd9\xff\xda"].concat(),
    );
}

#[test]
fn exif_turns_the_picture_upright() {
    let upright = blocks(8);
    let mirrored = imageops::flip_horizontal(&upright);
    // As each of the eight orientations stores it.
    let stored = [
        upright.clone(),
        mirrored.clone(),
        imageops::rotate180(&upright),
        imageops::flip_vertical(&upright),
        imageops::rotate270(&mirrored),
        imageops::rotate270(&upright),
        imageops::rotate90(&mirrored),
        imageops::rotate90(&upright),
    ];
    for (image, turn) in stored.iter().zip(1..) {
        let exif =
            [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[turn, 0, 0, 0, 0, 0, 0][..]]
                .concat();
        assert_shows_rows(&png(image, Some(exif.clone()), |it| vec![it]));
        let mut jpeg = Vec::new();
        let mut encoder = codecs::jpeg::JpegEncoder::new(&mut jpeg);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(image).unwrap();
        assert_shows_rows(&jpeg);
    }
}

#[test]
fn sixteen_bits_may_use_only_the_low_byte() {
    assert_shows_rows(&png(&blocks(1), None, |it| vec![0, it]));
    assert_shows_rows(&png(&blocks(1), None, |it| vec![0, it / 255]));
}

#[test]
fn an_svg_is_drawn_and_loads_nothing() {
    let cells =
        ROWS.iter().zip(0..).flat_map(|(row, y)| row.match_indices('#').map(move |(x, _)| (x, y)));
    let walls: String = cells.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let svg = |more: &str| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 5"><path d="{walls}"/>{more}</svg>"#
        )
    };
    let prefixed = svg("<text y='3'>Hi</text>").replace('<', "<s:").replace("<s:/", "</s:");
    let preamble = format!("<?xml version='1.0'?>\n<!-- <b>{} -->", "licence\n".repeat(999));
    assert_shows_rows((preamble + &prefixed.replace("xmlns", "xmlns:s")).as_bytes());
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../mazes/pictures/rooms.png");
    let layers = r#"<g opacity=".9"><path d="M0 0h1v1z"/>"#.repeat(9) + &"</g>".repeat(9);
    for (more, naming) in [
        (format!(r#"<image href="{beside}" width="9" height="5"/>"#), "other pictures"),
        (layers, "layers"),
        ("<g>".repeat(50_000) + &"</g>".repeat(50_000), "too much"),
    ] {
        let error = Maze::read(svg(&more).as_bytes()).unwrap_err();
        assert!(error.message().contains(naming), "{error}");
    }
}

#[test]
fn flags_name_the_colours_and_the_grid() {
    let mut image = blocks(6);
    image.iter_mut().for_each(|it| *it = 255 - *it);
    // One wall is halfway between the others and the floor.
    (12..18).for_each(|y| (12..18).for_each(|x| image.put_pixel(x, y, Luma([128]))));
    let bytes = file(image, ImageFormat::Bmp);
    let read = |options: ReadOptions| Maze::read_with(&bytes[..], &options);
    let is_open = |options| read(options).unwrap().grid().is_open(Position::new(2, 2));
    let plain = ReadOptions::default;
    let error = read(plain().wall("light")).unwrap_err();
    assert!(error.message().contains("shade"), "{error}");
    assert!(!is_open(plain().wall("#ffffff").wall("#808080").cells(9, 5)));
    assert!(is_open(plain().wall("#ffffff").floor("#000000").floor("#808080")));
    assert!(read(plain().wall("#ffffff").wall("#808080").cells(7, 5)).is_err());
    for colour in ["#ff00ff", "purple"] {
        assert_eq!(read(plain().wall(colour)).unwrap_err().kind(), ReadErrorKind::Options);
    }
}

#[test]
fn two_mazes_on_a_page_are_refused() {
    let (mut page, maze) = (GrayImage::from_pixel(200, 60, Luma([255])), blocks(8));
    imageops::replace(&mut page, &maze, 7, 7);
    imageops::replace(&mut page, &maze, 106, 10);
    assert_eq!(
        Maze::read(&file(page, ImageFormat::Bmp)[..]).unwrap_err().kind(),
        ReadErrorKind::Ambiguous
    );
}

#[test]
fn our_marks_come_before_the_openings() {
    let maze: Maze = "# ###\n#F S#\n###F#".parse().unwrap();
    let mut bytes = Vec::new();
    maze.write(Layout::Png, &mut bytes).unwrap();
    let back = Maze::read(&bytes[..]).unwrap();
    assert_eq!((back.start(), back.goals()), (maze.start(), maze.goals()));
}

#[test]
fn an_overlay_changes_only_the_route() {
    let options = ReadOptions::default();
    let picture = Picture::decode(&file(blocks(10), ImageFormat::Bmp)[..], &options).unwrap();
    let reading = picture.read(&options).unwrap();
    let route = reading.maze().replay([maze_core::Direction::Down; 2]).unwrap();
    let mut bytes = Vec::new();
    reading.write_overlay(Some(&route), &mut bytes).unwrap();
    let mut data = vec![0; 90 * 50 * 3];
    png::Decoder::new(Cursor::new(bytes)).read_info().unwrap().next_frame(&mut data).unwrap();
    let at = |x: usize, y: usize| data.as_chunks::<3>().0[y * 90 + x];
    assert_eq!([at(15, 5), at(15, 20), at(75, 45)], [[0, 200, 0], [0, 110, 255], [255, 0, 0]]);
    assert_eq!([at(11, 20), at(15, 35), at(5, 20)], [[255; 3], [255; 3], [0; 3]]);
}
