//! Small files that ask for much work, and what an SVG may hold that is not drawn.

use image::{GrayImage, codecs::jpeg::JpegEncoder};
use maze_core::{Maze, ReadError, ReadErrorKind};

fn refusal(content: &str, preamble: &str) -> ReadError {
    let root = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">"#;
    format!("{preamble}{root}{content}</svg>").parse::<Maze>().unwrap_err()
}

/// Ten to the power of `depth` copies of an element.
fn nested(element: &str, depth: usize) -> String {
    let level = |it| {
        format!(r#"<g id="a{}">{}</g>"#, it + 1, format!(r##"<use href="#a{it}"/>"##).repeat(10))
    };
    let levels: String = (0..depth).map(level).collect();
    format!(r##"<defs><g id="a0">{element}</g>{levels}</defs><use href="#a{depth}"/>"##)
}

#[test]
fn an_svg_is_weighed_before_it_is_drawn() {
    let square = r#"<rect width="900" height="900"/>"#;
    let long_path = format!(r#"<path d="M0 0{}"/>"#, "h1v1".repeat(10_000));
    let dashes = r#"<path d="M0 0H999" stroke="red" stroke-dasharray=".001"/>"#.repeat(9);
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "x".repeat(20_000));
    for (content, preamble) in [
        (nested(square, 9), ""),
        (nested(square, 3), ""),
        (nested(&long_path, 3), ""),
        (r##"<g id="a"><use href="#a"/><use href="#a"/></g>"##.to_owned(), ""),
        (dashes, ""),
        (format!("<desc>{}</desc>", "&a;".repeat(9_000)), &entity),
    ] {
        let error = refusal(&content, preamble);
        assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");
    }
}

#[test]
fn an_svg_that_would_be_drawn_wrongly_is_refused_for_that_reason() {
    for (content, reason) in [
        (r#"<path d="M0 0H9" vector-effect="non-scaling-stroke"/>"#, "vector-effect"),
        ("<style>path { stroke: var(--wall) }</style>", "var()"),
        (r#"<rect><animate attributeName="x" to="9"/></rect>"#, "animation"),
    ] {
        assert!(refusal(content, "").message().contains(reason), "{reason}");
    }
}

#[test]
fn a_jpeg_cannot_declare_more_than_it_holds() {
    let mut jpeg = Vec::new();
    JpegEncoder::new(&mut jpeg).encode_image(&GrayImage::new(8, 8)).unwrap();
    let frame = jpeg.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[8000u16.to_be_bytes(); 2].concat());
    assert!(Maze::read(&jpeg[..]).unwrap_err().message().contains("ends too soon"));
}
