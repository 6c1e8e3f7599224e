//! Runs one component as a worker, in the world of `harnesses/wasm/worker.wit`.
//!
//! The guest can read the folders that it is given, and write to the working folder. It has clocks
//! and random numbers. It has no network, and no part in the host's input and output.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::{env, process, thread};

use anyhow::{Result, anyhow};
use wasmtime::component::{Component, Linker, ResourceTable};
use wasmtime::{Store, StoreLimits, StoreLimitsBuilder};
use wasmtime_wasi::{DirPerms, FilePerms, WasiCtx, WasiCtxView, WasiView};

use super::{GUEST_STACK, engine};

/// Below the sandbox's limit for the whole process, so that the guest is the one to run out.
const MEMORY: usize = 1 << 30;
const HOST_STACK: usize = GUEST_STACK + (4 << 20);

struct Guest {
    system: WasiCtx,
    resources: ResourceTable,
    limits: StoreLimits,
    requests: Receiver<Vec<u8>>,
}

impl WasiView for Guest {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView {
            ctx: &mut self.system,
            table: &mut self.resources,
        }
    }
}

/// Returns when the input ends, whatever the guest is doing, so that none outlives satsy.
pub fn serve(code: &Path, mounts: &[PathBuf]) -> Result<()> {
    let (sender, requests) = mpsc::channel();
    let guest = Guest {
        system: system(mounts)?,
        resources: ResourceTable::new(),
        limits: StoreLimitsBuilder::new().memory_size(MEMORY).build(),
        requests,
    };
    let code = code.to_owned();
    thread::Builder::new()
        .stack_size(HOST_STACK)
        .spawn(move || end(run(&code, guest)))?;
    for line in io::stdin().lock().split(b'\n') {
        sender.send(line?)?;
    }
    Ok(())
}

fn end(outcome: Result<()>) {
    if let Err(error) = &outcome {
        eprintln!("{error:#}");
    }
    process::exit(outcome.is_err().into());
}

fn system(mounts: &[PathBuf]) -> Result<WasiCtx> {
    let scratch = env::current_dir()?;
    let home = scratch.to_string_lossy();
    let mut system = WasiCtx::builder();
    system
        .allow_tcp(false)
        .allow_udp(false)
        .allow_blocking_current_thread(true)
        .envs(&[("HOME", &home), ("TMPDIR", &home)])
        .preopened_dir(&scratch, &home, DirPerms::all(), FilePerms::all())?;
    for [folder, name] in mounts.as_chunks().0 {
        // Only a folder can be shared, and the one around a file may hold anything.
        if folder.is_dir() {
            let name = name.to_string_lossy();
            system.preopened_dir(folder, name, DirPerms::READ, FilePerms::READ)?;
        }
    }
    Ok(system.build())
}

fn run(code: &Path, guest: Guest) -> Result<()> {
    let engine = engine()?;
    // SAFETY: the file must be wasmtime's own output, and stay as it is. Satsy compiled it into a
    // folder of the user's cache that is never changed, and that no worker can write to.
    let component = unsafe { Component::deserialize_file(&engine, code) }?;
    let mut linker = Linker::new(&engine);
    link(&mut linker)?;
    let mut store = Store::new(&engine, guest);
    store.limiter(|guest| &mut guest.limits);
    let instance = linker.instantiate(&mut store, &component)?;
    let run = instance.get_typed_func::<(), ()>(&mut store, "run")?;
    run.call(&mut store, ())
}

fn link(linker: &mut Linker<Guest>) -> Result<()> {
    wasmtime_wasi::p2::add_to_linker_sync(linker)?;
    let mut world = linker.root();
    world.func_wrap("receive", |store, (): ()| {
        let request = store.data().requests.recv();
        Ok((request.map_err(|_| anyhow!("the input has ended"))?,))
    })?;
    world.func_wrap("send", |_, (reply,): (Vec<u8>,)| {
        let mut output = io::stdout().lock();
        output.write_all(&reply)?;
        Ok(output.flush()?)
    })
}
