"""The one way in which the library's code gets into a ROM bank.

A C file is compiled into a bank by listing it there in meson.build, and an assembly file by its
area. Prototypes stay plain. Each function NAME in a bank then becomes NAME_in_bank, and a stub in
bank 0 takes its name: it maps the bank, calls the function and maps the caller's bank again. Calls
from the same bank are pointed past the stub. If assembly and C both define NAME, the C becomes
NAME_in_c, for the assembly to fall back on.

The rules for a file in a bank:
- It maps no bank and enters no call, which is checked here. A helper in bank 0 does that for it.
- Its caller's pointers lie in CALLER_BANK.
- A public function takes the manager first, and no function returns more than 16 bits.
- A function whose address goes to another bank is named NAME_hook, and lies in another file than
  the code that takes its address. Such a name always means the stub.
- It has no constants that another file reads.
"""
import functools
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

UNMAPPING = re.compile(r"^S _(scn__bank_map|scn__call_\w+|scn__list_(pause|walk)) Ref", re.M)


@dataclass
class Module:
    """An object file, which is text."""
    path: Path
    text: str

    @property
    def is_assembly(self) -> bool:
        return self.path.name.endswith("_s.o")

    def definitions(self) -> dict[str, int]:
        """The bank of each symbol that C can name. Data counts as bank 0."""
        banks = {}
        for area in re.split(r"^(?=A )", self.text, flags=re.M):
            number = re.match(r"A _CODE_(\d+)", area)
            for name in re.findall(r"^S _(scn_\w+) Def", area, re.M):
                banks[name] = int(number[1]) if number else 0
        return banks

    def bank(self) -> int:
        number = re.search(r"^A _CODE_(\d+) size 0*[1-9A-F]", self.text, re.M)
        return int(number[1]) if number else 0

    def rename(self, kind: str, names: set[str], suffix: str) -> None:
        self.text = re.sub(
            rf"^S _(\w+) {kind}",
            lambda line: f"S _{line[1]}{suffix} {kind}" if line[1] in names else line[0],
            self.text, flags=re.M)


def set_apart(text: str, bank: int) -> str:
    """Gives the library's code in a bank another area than a game's, for base/sm83/extra_bank.s.
    The linker reads the bank from the start of the name."""
    return re.sub(rf"^A _CODE_{bank}(?= size 0*[1-9A-F])", r"\g<0>_scene", text, flags=re.M)


def with_stubs(objects: list[Path], assemble: Callable[[str], str]) -> list[str]:
    """The objects, and one more for each stub, so that a game links only the stubs that it uses."""
    modules = [Module(path, path.read_text()) for path in objects]
    in_assembly = {name for module in modules if module.is_assembly
                   for name in module.definitions()}
    for module in modules:
        if module.is_assembly:
            continue
        module.rename("Def", in_assembly, "_in_c")
        if module.bank() and (call := UNMAPPING.search(module.text)):
            sys.exit(f"{module.path}: {call[1]} would unmap the bank that this file lies in")

    banks = {name: bank for module in modules
             for name, bank in module.definitions().items() if bank}
    for module in modules:
        own = module.bank()
        module.rename("Def", set(banks), "_in_bank")
        module.rename("Ref", {name for name, bank in banks.items()
                              if bank == own and not name.endswith("_hook")}, "_in_bank")

    @functools.cache
    def template(entry: str) -> str:
        return assemble(f"\t.area _CODE\n_NAME::\n\tld hl, #_NAME_in_bank\n\tjp {entry}\n")

    def stub(name: str, bank: int) -> str:
        entry = "scn__far_call_with_de" if name.startswith("scn__") else "scn__far_call"
        return template(f"{entry}_{bank}").replace("S _NAME", f"S _{name}")

    return [module.text for module in modules] + [stub(*item) for item in sorted(banks.items())]
