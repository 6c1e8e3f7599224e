//! The `satsy` command.

// A query is short and makes many small allocations on several threads, which glibc serves slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    satsy::main()
}
