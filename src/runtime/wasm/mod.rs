//! Workers that are WebAssembly components, which need no sandbox from the operating system.
//!
//! Their host is this same program, started with a flag. So the pool times and kills one like any
//! other worker, and the sandbox, where there is one, holds for it as well.

mod host;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;
use wasmtime::{Config, Engine};

use crate::languages::tools::{cached, output_of};
use crate::languages::{Component, Launch, Mount};

/// Followed by a component, and the file to put its machine code in.
const COMPILE: &str = "--wasm-compile";
/// Followed by that file, and then by each folder to be read and the guest's name for it.
const HOST: &str = "--wasm-host";

const MACHINE_CODE: &str = "component.cwasm";
/// The guest's share of the host's stack.
const GUEST_STACK: usize = 16 << 20;

/// To be called early in `main`. In a process that was started to compile or host a component,
/// does that and gives the code to exit with.
pub fn serve_if_asked() -> Option<ExitCode> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let done = match &arguments[..] {
        [flag, component, output] if flag == Path::new(COMPILE) => compile(component, output),
        [flag, code, mounts @ ..] if flag == Path::new(HOST) => host::serve(code, mounts),
        _ => return None,
    };
    Some(done.map_or_else(complain, |()| ExitCode::SUCCESS))
}

fn complain(error: anyhow::Error) -> ExitCode {
    eprintln!("{error:#}");
    ExitCode::FAILURE
}

fn engine() -> Result<Engine> {
    Engine::new(Config::new().max_wasm_stack(GUEST_STACK))
}

fn compile(component: &Path, output: &Path) -> Result<()> {
    let code = engine()?.precompile_component(&fs::read(component)?)?;
    Ok(fs::write(output, code)?)
}

/// Compiles the component for this machine, if that has not been done before.
pub fn launch(component: Component, announce: &dyn Fn(&str)) -> Result<Launch, String> {
    let program = env::current_exe().map_err(|error| format!("cannot find satsy: {error}"))?;
    let engine = engine().map_err(|error| format!("wasmtime does not work here: {error}"))?;
    let key = (&component.file, engine.precompile_compatibility_hash());
    let folder = cached("wasm", key, |folder| {
        announce(&format!("Compiling {}, once…", component.description));
        let mut compiler = Command::new(&program);
        compiler.arg(COMPILE).arg(&component.file);
        output_of(compiler.arg(folder.join(MACHINE_CODE))).map(drop)
    })?;
    let start = [HOST.into(), folder.join(MACHINE_CODE).into()];
    let name = |mount: &Mount| [mount.folder.clone().into(), mount.name.into()];
    let mounted = component.mounts.iter().map(|mount| mount.folder.clone());
    Ok(Launch {
        description: format!("{} on wasmtime", component.description),
        program,
        arguments: (start.into_iter())
            .chain(component.mounts.iter().flat_map(name))
            .collect(),
        environment: Vec::new(),
        variation: Vec::new(),
        readable: mounted.chain([folder]).collect(),
        libraries: component.libraries,
        builds: false,
        patience: component.patience,
    })
}

/// Further arguments for the host, which show the guest these folders under their own names.
pub fn sharing(folders: &[PathBuf]) -> impl Iterator<Item = OsString> {
    folders
        .iter()
        .flat_map(|folder| [folder.into(), folder.into()])
}
