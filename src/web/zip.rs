//! Several files as one zip archive. They are small, so they are stored without compression.

/// Version 2.0 of the format, names in UTF-8, no compression, and the earliest date: 1980-01-01.
const COMMON_FIELDS: [u16; 5] = [20, 1 << 11, 0, 0, 0x21];

fn put_u16s(out: &mut Vec<u8>, fields: &[u16]) {
    out.extend(fields.iter().flat_map(|field| field.to_le_bytes()));
}

fn put_u32s(out: &mut Vec<u8>, fields: &[u32]) {
    out.extend(fields.iter().flat_map(|field| field.to_le_bytes()));
}

/// Each name is a path with slashes. The limits on a class keep the counts within the format's.
pub fn archive(files: impl Iterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let (mut out, mut directory, mut count) = (Vec::new(), Vec::new(), 0);
    for (name, bytes) in files {
        let mut header = Vec::new();
        put_u16s(&mut header, &COMMON_FIELDS);
        put_u32s(&mut header, &[crc32fast::hash(&bytes), bytes.len() as u32, bytes.len() as u32]);
        put_u16s(&mut header, &[name.len() as u16, 0]);

        directory.extend(b"PK\x01\x02");
        put_u16s(&mut directory, &COMMON_FIELDS[..1]);
        directory.extend(&header);
        // No comment, the first disk, and no attributes; then where the file's own header is.
        put_u16s(&mut directory, &[0; 3]);
        put_u32s(&mut directory, &[0, out.len() as u32]);
        directory.extend(name.as_bytes());

        out.extend([b"PK\x03\x04", &header[..], name.as_bytes(), &bytes].concat());
        count += 1;
    }
    let place = [directory.len() as u32, out.len() as u32];
    out.extend(directory);
    out.extend(b"PK\x05\x06");
    put_u16s(&mut out, &[0, 0, count, count]);
    put_u32s(&mut out, &place);
    put_u16s(&mut out, &[0]);
    out
}
