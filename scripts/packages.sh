# shellcheck shell=bash
# Installs the system packages that the other scripts need. Source this file and call `require`.

# require TOOL...: installs those that are missing, saying so first. Only apt is driven; on other
# systems it names the Homebrew packages and fails.
require() {
    local tool missing=()
    if ! has cargo; then
        echo "Satsy needs Rust. Install it from https://rustup.rs and run this again." >&2
        return 2
    fi
    for tool; do
        has "$tool" || missing+=("$tool")
    done
    if [[ ${#missing[@]} -eq 0 ]]; then
        return
    elif has apt-get; then
        install_with_apt "${missing[@]}"
    else
        advise "${missing[@]}"
        return 2
    fi
}

has() {
    case $1 in
        # C for SQLite and tree-sitter; C++ for the standard library that z3 links.
        compiler) has cc && has c++ ;;
        z3) pkg-config --exists z3 ;;
        jdk) javac -version ;;
        pip) python3 -m pip --version ;;
        split) ghc-pkg describe split ;;
        *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

install_with_apt() {
    local tool packages=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    echo "Missing: $*. Installing with apt-get." >&2
    if [[ $EUID -ne 0 ]]; then
        if ! has sudo; then
            echo "That needs root, and there is no sudo. Run this once as root." >&2
            return 2
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One broken source fails the update, though the packages wanted here may be fine.
    "${apt[@]}" update >&2 || echo "Going on with the package lists at hand." >&2
    for tool; do
        packages+=("$(debian_package "$tool")")
    done
    echo "Installing ${packages[*]}." >&2
    "${apt[@]}" install -y --no-install-recommends "${packages[@]}" >&2
}

debian_package() {
    case $1 in
        compiler) echo build-essential ;;
        z3) echo libz3-dev ;;
        pip) echo python3-pip ;;
        split) echo libghc-split-dev ;;
        # The models of the standard library follow JDK 17.
        jdk) if apt-cache show openjdk-17-jdk-headless 2>/dev/null | grep '^Package:' >/dev/null; then
            echo openjdk-17-jdk-headless
        else
            echo default-jdk-headless
        fi ;;
        *) echo "$1" ;;
    esac
}

advise() {
    local tool
    echo "Missing: $*. Install these and run this again. With Homebrew (untested):" >&2
    for tool; do
        case $tool in
            compiler) echo "    xcode-select --install" ;;
            pkg-config) echo "    brew install pkgconf" ;;
            jdk) echo "    brew install openjdk@17" ;;
            python3 | pip) echo "    brew install python@3.11" ;;
            split) echo "    cabal install --lib split" ;;
            *) echo "    brew install $tool" ;;
        esac
    done >&2
}
