//! Making the player a game's own program on Windows.

use editpe::constants::{
    IMAGE_SUBSYSTEM_WINDOWS_GUI, VS_COMPANY_NAME, VS_FILE_DESCRIPTION, VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
};
use editpe::types::VersionU16;
use editpe::{Image, ResourceError, ToIcon, VersionInfo, VersionStringTable};
use image::RgbaImage;
use polywob_cart::Manifest;

use crate::picture;

/// The player with the game's icon and name, and with no console window.
pub(super) fn dress(
    player: &[u8],
    manifest: &Manifest,
    icon: &RgbaImage,
) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut program = Image::parse(player)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(Icon(icon))?;
    resources.set_version_info(&details(manifest))?;
    program.set_resource_directory(resources)?;
    program.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(program.data().into())
}

/// What Explorer and the task manager say of the program.
fn details(manifest: &Manifest) -> VersionInfo {
    let Manifest { title, author, version, .. } = manifest;
    let strings = [
        (VS_FILE_DESCRIPTION, title),
        (VS_PRODUCT_NAME, title),
        (VS_COMPANY_NAME, author),
        (VS_PRODUCT_VERSION, version),
    ];
    let strings =
        strings.into_iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key.into(), text.clone()));
    // Both spell the language and code page: English, in UTF-16.
    VersionInfo {
        strings: vec![VersionStringTable { key: "040904B0".into(), strings: strings.collect() }],
        vars: vec![VersionU16 { major: 0x0409, minor: 0x04b0 }],
        ..VersionInfo::default()
    }
}

struct Icon<'a>(&'a RgbaImage);

impl ToIcon for Icon<'_> {
    /// For each size, its entry in an icon group and then a PNG.
    fn icons(&self) -> Result<Vec<Vec<u8>>, ResourceError> {
        let entry = |size: u32| {
            let png = picture::png(&picture::cover(self.0, size, size));
            // Width and height (0 for 256), no palette, one plane, 32 bits; then the length, and room for an id.
            let shape = [size as u8, size as u8, 0, 0, 1, 0, 32, 0];
            [&shape[..], &(png.len() as u32).to_le_bytes(), &[0, 0], &png].concat()
        };
        Ok([256, 64, 48, 32, 16].map(entry).into())
    }
}
