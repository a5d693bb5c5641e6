#include "archive/sql.hpp"

namespace sw::archive {

// Times are Unix seconds. docs/archive.md describes the views.
const char* const schema = R"sql(
-- The game. The hash chain covers these tables, less the times, and they only ever grow.
CREATE TABLE campaign (name TEXT NOT NULL, commitment TEXT NOT NULL);
CREATE TABLE settings (hash BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE journal (
  id INTEGER PRIMARY KEY, month INTEGER NOT NULL, realm TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('orders', 'refused', 'ruling', 'withdrawal', 'bot', 'stand-in')),
  fault_line INTEGER NOT NULL, fault TEXT NOT NULL,
  by_mail INTEGER NOT NULL, written_at INTEGER NOT NULL, text TEXT NOT NULL);
CREATE INDEX journal_by_month ON journal (month, realm);
CREATE TABLE months (
  id INTEGER PRIMARY KEY, month INTEGER NOT NULL, revision INTEGER NOT NULL, engine INTEGER NOT NULL,
  setting BLOB NOT NULL REFERENCES settings (hash), hash BLOB NOT NULL, world BLOB NOT NULL, events BLOB NOT NULL,
  UNIQUE (month, revision));
CREATE TABLE month_inputs (
  month_id INTEGER NOT NULL REFERENCES months, place INTEGER NOT NULL, entry INTEGER NOT NULL REFERENCES journal,
  PRIMARY KEY (month_id, place)) WITHOUT ROWID;

-- Drawn from each month's world and events, for SQL to read.
CREATE TABLE fortunes (
  month_id INTEGER NOT NULL, realm TEXT NOT NULL, countries INTEGER, fleets INTEGER, ships INTEGER, men INTEGER,
  gold INTEGER, wood INTEGER, stone INTEGER, PRIMARY KEY (month_id, realm)) WITHOUT ROWID;
CREATE TABLE battles (
  month_id INTEGER NOT NULL, place INTEGER NOT NULL, day INTEGER, area TEXT, side_a TEXT, side_b TEXT, winner TEXT,
  rounds INTEGER, ships_a INTEGER, ships_b INTEGER, sunk_a INTEGER, sunk_b INTEGER,
  PRIMARY KEY (month_id, place)) WITHOUT ROWID;
CREATE TABLE conquests (
  month_id INTEGER NOT NULL, place INTEGER NOT NULL, country TEXT, name TEXT, victor TEXT, loser TEXT,
  PRIMARY KEY (month_id, place)) WITHOUT ROWID;

-- The running of the game. None of this is needed to verify it, except the dice secret.
CREATE TABLE secrets (name TEXT PRIMARY KEY, secret BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE pending_files (month INTEGER, realm TEXT, PRIMARY KEY (month, realm)) WITHOUT ROWID;
CREATE TABLE order_files (month INTEGER, name TEXT, hash BLOB NOT NULL, PRIMARY KEY (month, name)) WITHOUT ROWID;
CREATE TABLE forms (hash BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE players (
  realm TEXT PRIMARY KEY, key_issue INTEGER NOT NULL DEFAULT 0, waits_in INTEGER NOT NULL DEFAULT 0,
  bot TEXT NOT NULL DEFAULT '', seated_in INTEGER NOT NULL DEFAULT 0, fallen INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE addresses (
  realm TEXT, address TEXT COLLATE NOCASE, bounce TEXT NOT NULL DEFAULT '', PRIMARY KEY (realm, address)) WITHOUT ROWID;
CREATE INDEX addresses_by_address ON addresses (address);
CREATE TABLE fetched (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE mail_in (
  id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, arrived_at INTEGER NOT NULL, sender TEXT NOT NULL,
  subject TEXT NOT NULL, outcome TEXT NOT NULL, message BLOB NOT NULL);
CREATE TABLE mail_out (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, realm TEXT NOT NULL, month INTEGER NOT NULL,
  recipient TEXT NOT NULL COLLATE NOCASE, subject TEXT NOT NULL, in_reply_to TEXT NOT NULL, message_id TEXT NOT NULL,
  queued_at INTEGER NOT NULL, not_before INTEGER NOT NULL, held INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0, why TEXT NOT NULL DEFAULT '',
  state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'failed', 'dropped')), body TEXT NOT NULL);
CREATE INDEX mail_waiting ON mail_out (id) WHERE state = 'waiting';
CREATE INDEX mail_by_recipient ON mail_out (recipient, kind, queued_at);

CREATE VIEW standing_months AS
  SELECT id, month, revision FROM months m WHERE revision = (SELECT max(revision) FROM months WHERE month = m.month);
CREATE VIEW realm_history AS
  SELECT month, realm, countries, fleets, ships, men, gold, wood, stone FROM fortunes JOIN standing_months ON id = month_id;
CREATE VIEW battle_history AS
  SELECT month, day, area, side_a, side_b, winner, rounds, ships_a, ships_b, sunk_a, sunk_b, place AS number
  FROM battles JOIN standing_months ON id = month_id;
CREATE VIEW conquest_history AS
  SELECT month, country, name, victor, loser FROM conquests JOIN standing_months ON id = month_id;
CREATE VIEW order_history AS
  SELECT month, realm, kind, datetime(written_at, 'unixepoch') AS written, by_mail, fault, text,
    id IN (SELECT entry FROM month_inputs JOIN standing_months ON standing_months.id = month_id) AS played
  FROM journal;
CREATE VIEW mail_history AS
  SELECT datetime(arrived_at, 'unixepoch') AS time, 'in' AS way, sender AS address, subject, outcome FROM mail_in
  UNION ALL
  SELECT datetime(queued_at, 'unixepoch'), 'out', recipient, subject, trim(state || ' ' || why) FROM mail_out;
)sql";

}  // namespace sw::archive
