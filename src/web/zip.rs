//! Several files as one ZIP. They are small, so they are stored without compression.

use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

/// Each name is a path with slashes.
pub fn archive(files: impl Iterator<Item = (String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    // Debian's unzip garbles the accents in an archive that claims to come from MS-DOS.
    let options = SimpleFileOptions::default().system(System::Unix).unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options.compression_method(CompressionMethod::Stored))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
