"""The headings that funders give the columns about a proposal."""

import re
from functools import lru_cache

from grant_evaluator.files.numbers import is_currency
from grant_evaluator.files.sheets.table import heading_key
from grant_evaluator.files.tables import roles

_THING = "(application|app|proposal|project|grant|submission|request|bid|entry|case)"
_BODY = "(organi[sz]ation|org|charity|group|company|institution|nonprofit|agency)"
_OF = "( of| of the| of your)"
_ID = "(id|identifier|ref|reference|number|no|nr|num|code|(ref|reference|id) (no|number))"
_SUM = "(amount|amt|funding|funds|sum|grant|budget|value)"
_ASKED = "(requested|request|requesting|asked|asked for|ask|applied for|applied|sought|required)"
REVIEWER = "(reviewer|assessor|scorer|rater|judge|evaluator|panell?ist|panel member)"
_SAYING = "(summary|description|abstract|synopsis|overview)"

# Each role's patterns, the surest first. They match a whole heading, as heading_key leaves it.
_PATTERNS = {
    roles.IDENTIFIER: (
        f"identifier|{_THING} ?{_ID}",
        "id|(our |unique )?(ref|reference|id)( no| number| code| id)?|urn|uid|record id",
        "code|referenz|referencia|kennung|aktenzeichen|antragsnummer|dossier|identifiant",
    ),
    roles.TITLE: (
        f"title|{_THING} ?title|title{_OF} {_THING}",
        (
            f"{_THING} ?name|name{_OF} {_THING}|(short|full|working) title"
            f"|what (is|s) (the|your) {_THING} called"
        ),
        (
            "titel|titre|titulo|titolo|tytul|projekt(titel|name)?|projet|proyecto|progetto|intitule"
            "|(nom|titre) du projet|(nombre|titulo) del proyecto"
        ),
        f"project|proposal|application|submission|bid|(which|select( the)?) {_THING}.*",
        f"(what is )?(the |your )*({_THING} (title|name)|(title|name){_OF} {_THING})\\b.*",
        "program(me)? (title|name)",
    ),
    roles.APPLICANT: (
        f"applicant|recipient org name|(applicant|applying|lead|recipient|grantee) {_BODY}( name)?",
        f"{_BODY}( s)?( legal)?( ?name)?|name{_OF} ({_BODY}|applicant)|(applicant|grantee) ?name",
        (
            "grantee|recipient( name)?|lead applicant|principal investigator|(pi|submitter)( name)?"
            "|antragsteller(in)?|demandeur|solicitante|aanvrager|organi(satie|zacion)"
        ),
        f"(what is )?(the |your )*({_BODY}( s)? name|name{_OF} {_BODY})\\b.*",
        f"({_BODY} )?account name|what is (the|your) {_BODY} called",
    ),
    roles.AMOUNT: (
        f"(total )?(grant |funding )?({_SUM}( of {_SUM})? ?{_ASKED}|{_ASKED} ?{_SUM})( total)?",
        "(total )?(requested|request|asked|asks?|applied for)|amount( of (grant|funding))?",
        (
            "(total |grant |funding |application |proposal )amount|grant (size|value)|funding"
            "|(beantragter?|antrags|forder)? ?(betrag|summe)|montant( demande)?|bedrag|kwota"
            "|(importe|monto|cantidad)( solicitad[oa])?|importo( richiesto)?|belopp"
        ),
        f"how much\\b.*\\b(request|apply|ask|seek|need).*|{_SUM} {_ASKED} (from|in|for this)\\b.*",
        "(total |project )?budget|sum",
    ),
    roles.AWARDED: ("amount awarded|awarded( amount)?|award amount|amount granted|grant awarded",),
    roles.CURRENCY: ("currency( code)?|ccy|curr|wahrung|devise|moneda|valuta",),
    roles.SUMMARY: (
        f"({_THING} |short |brief |executive |lay )*summary|summary{_OF} {_THING}",
        f"({_THING} |short |brief )*{_SAYING}|{_SAYING}{_OF} {_THING}",
        "(grant |project )?purpose|about the project|(kurz)?beschreibung|resumen?|descripcion",
        (
            f"(please |briefly )*(tell us( briefly| more)? about|describe|summari[sz]e) (the|your) "
            f"{_THING}( briefly| in .*(words?|sentences?)( or (less|fewer))?| max .*)?"
            f"|what is (the|your) {_THING} about"
        ),
    ),
    roles.REVIEWER: (
        f"{REVIEWER}( ?name)?",
        "(reviewed|scored|assessed|rated) by|name of (reviewer|assessor)|gutachter(in)?|evaluateur",
        f"{REVIEWER} ?(id|no|number|code|initials|email|last name|surname)",
    ),
}
_COMPILED = [
    (role, rank, re.compile(pattern))
    for role, patterns in _PATTERNS.items()
    for rank, pattern in enumerate(patterns)
]
# A heading is tried in three forms, each a little less sure than the one before.
_FORMS = 3
# From these ranks on, a heading such as "Project" or "Budget" needs its cells to bear it out.
LOOSE, LAST_RESORT = 3 * _FORMS, 4 * _FORMS
# These mean something only when no better column does.
NAME = re.compile("name|nom|nombre|naam")
ROW_NUMBER = re.compile("|no|nr|num|number|row|s no")

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NUMBERING = re.compile(r"^(q ?)?\d+[a-z]? (\d+ )?")


@lru_cache(maxsize=2048)
def meaning(heading: str) -> tuple[str, int] | None:
    """Return the role that a heading names, and how sure that is: 0 is the surest."""
    spelled_out = re.sub(r"(?<=\w)\s*#", " no", heading[:300])
    whole = heading_key(spelled_out)
    *rest, last = _NUMBERING.sub("", heading_key(_ASIDE.sub(" ", spelled_out))).split() or [""]
    bare = " ".join(rest).removesuffix(" in") if rest and is_currency(last) else None
    # "Amount (awarded)" is not an ask, so the whole heading is tried before its bare form.
    for penalty, key in enumerate([whole, " ".join([*rest, last]), bare]):
        for role, rank, pattern in _COMPILED:
            if key and pattern.fullmatch(key):
                return role, _FORMS * rank + penalty
    return None


def is_plainly(heading: str, role: str) -> bool:
    """Say whether a heading leaves no doubt of its role."""
    meant = meaning(heading)
    return meant is not None and meant[0] == role and meant[1] < LAST_RESORT
