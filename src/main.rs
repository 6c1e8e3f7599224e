//! The `satsy` command.

fn main() -> std::process::ExitCode {
    satsy::main()
}
