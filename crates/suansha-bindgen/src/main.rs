//! `suansha-bindgen MODULE.wasm FOLDER` writes the module and its JavaScript bindings to FOLDER.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("give a .wasm file and a folder") };
    let mut bindgen = Bindgen::new();
    // The functions' names would add a twentieth to the download.
    bindgen.remove_name_section(true).omit_default_module_path(true);
    bindgen.input_path(module).web(true)?.generate(folder)
}
