"""The tables of a learner's file. docs/records.md describes them."""

VERSION = 1

_STAMP = """n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, learner TEXT NOT NULL,
    pc TEXT NOT NULL, counter INTEGER NOT NULL, at TEXT NOT NULL"""
_ITEM = "course TEXT NOT NULL, item TEXT NOT NULL, revision TEXT NOT NULL"

_APPEND_ONLY = "".join(
    f"""CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table}
    BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END;"""
    for table in ("consent", "attempts", "hints", "reveals", "misconceptions")
    for change in ("update", "delete")
)

SCRIPT = f"""
BEGIN;
CREATE TABLE owner (id TEXT NOT NULL, name TEXT NOT NULL, language TEXT NOT NULL DEFAULT 'en');
CREATE TABLE counters (pc TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE consent ({_STAMP}, granted INTEGER NOT NULL);
CREATE TABLE attempts ({_STAMP}, {_ITEM}, answer TEXT NOT NULL, correct INTEGER, confidence TEXT);
CREATE TABLE drafts (
    course TEXT NOT NULL, item TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (course, item));
CREATE TABLE hints (
    {_STAMP}, {_ITEM}, rung TEXT NOT NULL, text TEXT NOT NULL, attempt TEXT NOT NULL);
CREATE TABLE reveals (
    {_STAMP}, {_ITEM}, attempt TEXT NOT NULL,
    previous TEXT NOT NULL, hash TEXT NOT NULL, signature TEXT NOT NULL,
    UNIQUE (pc, counter), UNIQUE (pc, previous));
CREATE TABLE misconceptions ({_STAMP}, misconception TEXT NOT NULL, stage TEXT NOT NULL);
CREATE TABLE log (
    {_STAMP}, {_ITEM}, title TEXT NOT NULL, about TEXT NOT NULL,
    mode TEXT NOT NULL, asked TEXT NOT NULL, reply TEXT NOT NULL,
    outcome TEXT NOT NULL, hint_depth INTEGER NOT NULL, seconds REAL NOT NULL, day REAL NOT NULL);
CREATE TABLE log_clock (seen REAL, day REAL NOT NULL, latest REAL NOT NULL);
INSERT INTO log_clock VALUES (NULL, 0, 0);
CREATE INDEX attempts_by_item ON attempts (course, item);
CREATE INDEX hints_by_item ON hints (course, item);
CREATE INDEX reveals_by_item ON reveals (course, item);
CREATE INDEX log_by_day ON log (day);
{_APPEND_ONLY}
PRAGMA user_version = {VERSION};
COMMIT;
"""
