"""What a cell's text means, in the languages that spreadsheets commonly speak."""

import re

from deckgen.tables.grid import Date, Doubtful

_ERRORS = (
    "REF|DIV/0|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON"
    "|BEZUG|WERT|ZAHL|ÜBERLAUF|KALK"  # German
    "|VALEUR|NOM|NOMBRE|NUL|PROPAGATION|EPARS"  # French
    "|VALOR|NULO|NOME|NÚM|DESBORDAMIENTO|DESPEJAR|RIF|VALORE|NULLO|ESPANSIONE"  # Spanish, Portuguese, Italian
    "|VERW|DEEL/0|DELING.DOOR.0|WAARDE|NAAM|GETAL|LEEG|OVERLOPEN"  # Dutch
    "|REFERENS|REFERENCE|DIVISION/0|VÄRDEFEL|VÆRDI|VERDI|NAMN|NAVN|OGILTIGT|SKÄRNING|SAKNAS"  # Scandinavian
    "|VIITTAUS|JAKO/0|ARVO|NIMI|LUKU|TYHJÄ|PUUTTUU"  # Finnish
    "|ADR|DZIEL/0|ARG|NAZWA|LICZBA|ZERO|ODKAZ|DĚLENÍ_NULOU|HODNOTA|NÁZEV|ČÍSLO"  # Polish, Czech
    "|HIV|ZÉRÓOSZTÓ|ÉRTÉK|NÉV|SZÁM|BAŞV|SAYI/0|DEĞER|AD|SAYI"  # Hungarian, Turkish
    "|ССЫЛКА|ДЕЛ/0|ЗНАЧ|ИМЯ|ЧИСЛО|ПУСТО"
)
_NOT_AVAILABLE = "N/A|NV|N/D|N/B|I/T|Н/Д|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI"
_ERROR_VALUE = re.compile(rf"#[¡¿]?({_ERRORS})[!?]|#({_NOT_AVAILABLE})!?|(Err|Fehler|Error|Errore|Erro|Fout) ?:5\d\d")
_MONTH = "(jan|feb|f[eé]v|m[aä]r|mrz|a[pbv]r|ma[yi]|jun|jul|au?g|sep|o[ck]t|nov|d[eéi][cz])[a-z]?\\.?"
_DATE = re.compile(
    rf"\d\d?(-|\. ?){_MONTH}(-\d\d)?|{_MONTH}[- ]\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}|\d{{4}}-\d\d-\d\d( 00:00:00)?", re.I
)
_UNTICKED = re.compile("false|falsch|faux|falso|onwaar|falskt?|usann|epätosi|fałsz|nepravda|hamis|ложь|☐", re.I)
_TICKED = re.compile(
    "true|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sand|sann|tosi|prawda|pravda|igaz|истина|[☑☒]", re.I
)
_DASH = re.compile("[-‐‑–—−]+")
_NO = re.compile(r"0([.,]0+)?|n|no|none|off|n/a|nein|non|não|nee|nej|nei|nie|ne|нет|[✗✘❌]", re.I)


def doubt_about(cell: str) -> tuple[str, str] | None:
    """Why a cell cannot be printed as it is, and the remedy."""
    if isinstance(cell, Doubtful):
        return cell.cause, cell.hint
    if cell[:1] in "#EF" and _ERROR_VALUE.fullmatch(cell):
        return f"the cell holds the spreadsheet's error {cell}", "Mend its formula, or type what should be printed."
    return None


def is_date(cell: str) -> bool:
    return isinstance(cell, Date) or bool(_DATE.fullmatch(cell))


def is_unticked(cell: str) -> bool:
    return bool(_UNTICKED.fullmatch(cell))


def is_tick_box(cell: str) -> bool:
    return bool(_UNTICKED.fullmatch(cell) or _TICKED.fullmatch(cell))


def is_blank(cell: str) -> bool:
    """Whether it is empty, or has just a dash."""
    return not cell or bool(_DASH.fullmatch(cell))


def says_yes(cell: str, is_printed: bool) -> bool:
    """Reads a cell as a condition. Where it is also printed, 0 and `no` are values like any other."""
    if is_blank(cell) or is_unticked(cell):
        return False
    return is_printed or not _NO.fullmatch(cell)


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
