"""The public declarations of include/reel, as Doxygen reads them."""

import html
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from site_folder import HERE, ROOT

TAGS = {"para": "p", "computeroutput": "code", "emphasis": "em", "bold": "b", "itemizedlist": "ul",
        "orderedlist": "ol", "listitem": "li", "verbatim": "pre", "programlisting": "pre"}

# Public only so that Reel can walk a type's state, and `for` a range.
PLUMBING = re.compile(r"::(fields|Iterator)\b")


@dataclass
class Declaration:
    name: str  # With its scopes, but for `reel::`.
    is_type: bool
    signature: str
    description: str  # HTML.
    header: str
    line: int
    members: list["Declaration"] = field(default_factory=list)


def _text(parent: Element, path: str) -> str:
    element = parent.find(path)
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _markup(element: Element) -> str:
    inner = html.escape(element.text or "") + "".join(
        _markup(child) + html.escape(child.tail or "") for child in element)
    tag = TAGS.get(element.tag)
    return f"<{tag}>{inner}</{tag}>" if tag else " " if element.tag == "sp" else inner


def _description(element: Element) -> str:
    parts = [*element.findall("briefdescription"), *element.findall("detaileddescription")]
    markup = "".join(map(_markup, parts)).strip()
    for value in element.findall("enumvalue"):
        if words := _description(value):
            markup += words.replace("<p>", f"<p><code>{_text(value, 'name')}</code>: ", 1)
    return markup


def _respaced(words: str) -> str:
    """From Doxygen's style of spacing into the headers'."""
    for pattern, replacement in [(r" +", " "), (r"(?<=\w)< ", "<"), (r" >", ">"),
                                 (r"([A-Za-z]\w*|>) ([&*]+) ?(?=[\w(])", r"\1\2 "),
                                 (r"(?<=[\w>]) ([&*]+)(?=[,)>])", r"\1"), (r" ([&*]+)\.\.\.", r"\1..."),
                                 (r"(?<=[\w)])=(?=[^=(])", " = ")]:
        words = re.sub(pattern, replacement, words)
    return words.strip()


def _value_type(member: Element) -> str:
    return re.sub(r"\b(?:constexpr|friend) ?", "", _text(member, "type"))


def _member_signature(member: Element, name: str) -> str:
    kind = member.get("kind")
    marks = [mark for mark in ("static", "explicit") if member.get(mark) == "yes"]
    marks += ["constexpr"] * (kind == "variable" and member.get("constexpr") == "yes")
    marks += ["friend"] * (kind == "friend")
    value = _value_type(member)
    if kind == "function" and "detail::" in value and _description(member):
        value = "auto"  # The call is API, though the name of what it returns is not.
    start = _text(member, "initializer")
    start = "" if "detail::" in start else f" {start}" if start.startswith("=") else start
    arguments = re.sub(r"typename detail::OptionsOf< ?(\w+) ?>::type", r"\1::Options",
                       _text(member, "argsstring"))
    return " ".join(filter(None, [*marks, value, name + arguments + start]))


def _signature(element: Element, name: str) -> str:
    kind = element.get("kind")
    if kind == "enum":
        values = ", ".join(_text(value, "name") for value in element.findall("enumvalue"))
        words = f"enum {'class ' * (element.get('strong') == 'yes')}{name} {{{values}}}"
    elif kind == "typedef":
        words = f"using {name} = {_text(element, 'type')}"
    elif element.tag == "compounddef":
        bases = [(base.text or "").removeprefix("reel::")
                 for base in element.findall("basecompoundref[@prot='public']")]
        named = ", ".join(base for base in bases if "detail::" not in base)
        words = f"{kind} {name}" + (f" : {named}" if named else "")
    else:
        words = _member_signature(element, name)
    parameters = ", ".join(f"{_text(each, 'type')} {_text(each, 'declname')}".strip()
                           for each in element.findall("templateparamlist/param")
                           if "enable_if" not in _text(each, "type"))
    return _respaced((f"template <{parameters}>\n" if parameters else "") + words)


def _declaration(element: Element, name: str) -> Declaration | None:
    """None for what is not API: whatever is private, in `detail`, or has a type from there."""
    location = element.find("location")
    signature = _signature(element, name.rpartition("::")[2])
    is_type = element.tag == "compounddef"
    befriends = element.get("kind") == "friend" and not _text(element, "argsstring")
    if (location is None or element.get("prot", "public") != "public" or befriends
            or "detail::" in name + signature or PLUMBING.search(name)):
        return None
    # A type that is also declared ahead elsewhere belongs where its body is.
    place = "body" if is_type and location.get("bodyfile") else ""
    return Declaration(name=name, is_type=is_type, signature=signature, description=_description(element),
                       header=location.get(f"{place}file", ""),
                       line=int(location.get("bodystart" if place else "line", "1")))


def _name(member: Element, scope: str) -> str:
    """Doxygen gives an inherited constructor its base's name."""
    name = _text(member, "name")
    constructs = member.get("kind") == "function" and name.isidentifier() and not _value_type(member)
    return scope.rpartition("::")[2] if constructs else name


def _declarations(compound: Element) -> list[Declaration]:
    scope = _text(compound, "compoundname").removeprefix("reel").removeprefix("::")
    found = (_declaration(member, f"{scope}::{_name(member, scope)}".removeprefix("::"))
             for member in compound.iter("memberdef"))
    members = sorted(filter(None, found), key=lambda member: (member.header, member.line))
    if compound.get("kind") == "namespace":
        return members
    whole = _declaration(compound, scope)
    if whole:
        whole.members = members
    return [whole] if whole else []


def read_public_api() -> list[Declaration]:
    """The types, with their members, and whatever else lies directly in a namespace."""
    with tempfile.TemporaryDirectory() as folder:
        settings = (HERE / "Doxyfile").read_text(encoding="utf-8") + f'XML_OUTPUT = "{folder}"\n'
        subprocess.run(["doxygen", "-"], input=settings, encoding="utf-8", cwd=ROOT, check=True)
        compounds = [compound for path in sorted(Path(folder).glob("*.xml"))
                     for compound in ElementTree.parse(path).iter("compounddef")
                     if compound.get("kind") in ("namespace", "class", "struct", "union")
                     and _text(compound, "compoundname").startswith("reel")]
    return [declaration for compound in compounds for declaration in _declarations(compound)]
