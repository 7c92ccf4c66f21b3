//! Unpacking a zip, within an allowance and never outside its folder.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::Path,
};

use maze_check::class::{is_litter, is_zip};
use zip::ZipArchive;

use crate::program::workspace::Allowance;

pub(super) const NO_ZIP: &str = "of archives, only a zip can be opened";

/// Makes only folders and plain files, so no link can lead a later file elsewhere.
pub(super) fn unpack(archive: &Path, folder: &Path, allowance: &mut Allowance) -> io::Result<()> {
    if !is_zip(archive) {
        return Err(io::Error::other(NO_ZIP));
    }
    let mut zip = ZipArchive::new(BufReader::new(File::open(archive)?)).map_err(damaged)?;
    let bytes = zip.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX);
    // First by what the archive says of itself, to refuse it at once.
    allowance.clone().spend(zip.len() as u64, bytes)?;
    fs::create_dir_all(folder)?;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(damaged)?;
        let name = entry.enclosed_name().ok_or_else(|| io::Error::other("it leaves its folder"))?;
        let (path, size) = (folder.join(&name), entry.size());
        allowance.spend(1, size)?;
        if entry.is_symlink() || name.iter().any(is_litter) {
            continue;
        }
        if entry.is_dir() {
            fs::create_dir_all(path)?;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // One byte more, so that the end is reached, where the checksum is compared.
        let copied = io::copy(&mut entry.by_ref().take(size + 1), &mut File::create(path)?);
        if copied.map_err(damaged)? != size {
            return Err(damaged("a file is not of the size that it states"));
        }
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("it cannot be unpacked: {cause}"))
}
