# Shared by scripts/play and scripts/test. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
bin=$venv/bin

# Install the Debian packages that are missing, or print the line that does and return 1.
need_debian_packages() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    [ "$(id -u)" = 0 ] || as_root=(sudo -n)
    if "${as_root[@]}" true 2>/dev/null; then
        echo "Installing ${missing[*]}" >&2
        "${as_root[@]}" apt-get update -qq >&2 || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null && return 0
    fi
    echo "Some system packages are missing. Install them with:" >&2
    echo "    sudo apt-get install ${missing[*]}" >&2
    return 1
}

need_graphics() {
    # shellcheck disable=SC2046
    need_debian_packages $(cat "$root/resources/debian-packages.txt") "$@"
}

# pymunk 6.9, which arcade pins, has no wheel past Python 3.13, so there pip must compile it.
need_compiler() {
    "$1" - >&2 <<'PYTHON'
import importlib.util, os, shutil, sys, sysconfig

in_venv = sys.prefix != sys.base_prefix
if sys.version_info >= (3, 14) and not (in_venv and importlib.util.find_spec("pymunk")):
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    lacks = [] if shutil.which(compiler) else [f"a C compiler ({compiler})"]
    if not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        lacks.append("Python's headers (Python.h)")
    if lacks:
        print("slopegame can't be set up with Python %d.%d here." % sys.version_info[:2])
        print("It needs pymunk 6.9, which has no wheel for that Python and must be compiled.")
        print(f"This computer lacks {' and '.join(lacks)}.")
        print("Name Python 3.10 to 3.13, as in PYTHON=python3.13, or install what is missing.")
        sys.exit("On Debian that is: sudo apt-get install build-essential python3-dev")
PYTHON
}

# Make .venv and install the project in it, unless that was done for this pyproject.toml and
# constraints.txt. The argument is pip's list of extras, such as "[dev]", or nothing.
need_environment() {
    local extras=${1:-} python=${PYTHON:-python3} stamp pins=()
    stamp="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    if "$bin/python" -c '' 2>/dev/null; then
        case $(cat "$venv/stamp" 2>/dev/null) in "$stamp$extras"*) return 0 ;; esac
    fi

    command -v "$python" >/dev/null || need_debian_packages python3 || exit 2
    if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        echo "slopegame needs Python 3.10 or later. Name one with PYTHON=python3.12" >&2
        exit 2
    fi
    "$python" -c 'import ensurepip' 2>/dev/null || need_debian_packages python3-venv || exit 2

    # An environment is kept, unless it is broken or PYTHON names another version.
    if "$bin/python" -m pip --version >/dev/null 2>&1 &&
        [ "$("${PYTHON:-$bin/python}" --version)" = "$("$bin/python" --version)" ]; then
        python=$bin/python
    fi
    need_compiler "$python" || exit 2

    echo "Setting up $venv" >&2
    [ "$python" = "$bin/python" ] || "$python" -m venv --clear "$venv" >&2
    # The pinned versions have wheels for Python 3.10 to 3.13. A later Python takes the newest.
    if "$bin/python" -c 'import sys; sys.exit(sys.version_info >= (3, 14))'; then
        pins=(--constraint "$root/constraints.txt")
    fi
    "$bin/python" -m pip install --quiet --disable-pip-version-check "${pins[@]}" \
        -e "$root$extras" >&2
    echo "$stamp$extras" >"$venv/stamp"
}
