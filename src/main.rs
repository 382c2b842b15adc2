fn main() -> std::process::ExitCode {
    togyz::main()
}
