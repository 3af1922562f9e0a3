//! `bindgen MODULE FOLDER` writes the module's JavaScript glue and types into the folder, with the
//! module itself as `glue_bg.wasm`, and packed for `src/lzma.ts` as `glue_bg.lzma`.

use std::fs::{self, File};
use std::{env, error::Error, io::Write, path::Path};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .out_name("glue")
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let bound = Path::new(folder).join("glue_bg.wasm");
    let options = LzmaOptions {
        dict_size: 1 << 20,
        lc: 4,
        lp: 0,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let file = File::create(bound.with_extension("lzma"))?;
    let mut packed = LzmaWriter::new_no_header(file, &options, false)?;
    packed.write_all(&fs::read(bound)?)?;
    packed.finish()?;
    Ok(())
}
