"""Every third-party archive that ships to the browser, by version and hash."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pin:
    tool: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str
    platform: str = "any"


PYODIDE = Pin(
    "npm", "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
PYSCRIPT = Pin(
    "npm",
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
)
IDIOMORPH = Pin(
    "npm", "idiomorph", "0.8.0", "c2b48584153f0167b5c98cb815576338ccd82a97378e53fbf29d139dfd67207e"
)
LIBRARIES = (
    Pin(
        "pip", "attrs", "26.1.0", "c647aa4a12dfbad9333ca4e71fe62ddc36f4e63b2d260a37a8b83d2f043ac309"
    ),
    Pin(
        "pip",
        "et_xmlfile",
        "2.0.0",
        "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
    ),
    Pin(
        "pip", "htpy", "26.5.1", "148566db9d720c897baa5832e2a496954ce317ab06ef49a103b44f8a15322c3b"
    ),
    Pin(
        "pip",
        "jsonschema",
        "4.17.3",
        "a870ad254da1a8ca84b6a2905cac29d265f805acc57af304784962a2aa6508f6",
    ),
    Pin(
        "pip",
        "markdown",
        "3.11.4",
        "2e30b19cead1968f391206e184ca67dfe6805c2eb8f383fb07b4dc90f8288075",
    ),
    # It has no pure wheel. Only the Python files of this one ship.
    Pin(
        "pip",
        "markupsafe",
        "3.0.4",
        "6da83a088f8ef93b2d483a8232a4dbf4d69d3d8496b568a03c56becac43e1808",
        platform="manylinux2014_x86_64",
    ),
    Pin(
        "pip",
        "openpyxl",
        "3.1.5",
        "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    ),
    Pin(
        "pip",
        "pyrsistent",
        "0.20.0",
        "c55acc4733aad6560a7f5f818466631f07efc001fd023f34a6c203f8b6df0f0b",
    ),
)
