BEGIN TRANSACTION;
CREATE TABLE cameras (
    name TEXT PRIMARY KEY, layout TEXT NOT NULL, file_layout TEXT NOT NULL, active INTEGER NOT NULL);
INSERT INTO "cameras" VALUES('front','851b302930a53fdd','851b302930a53fdd',1);
CREATE TABLE events (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, camera TEXT NOT NULL, kind TEXT NOT NULL,
    place TEXT NOT NULL, direction TEXT, time REAL NOT NULL, dwell REAL, track INTEGER NOT NULL, class TEXT NOT NULL);
INSERT INTO "events" VALUES(1,'442b96276bfc4c3c8bb8d42c1673fd1f','front','crossing','door','in',1772445660.0,NULL,1,'person');
CREATE TABLE facts (key TEXT PRIMARY KEY, value NOT NULL);
INSERT INTO "facts" VALUES('site_id','9744a29bc7d9');
CREATE TABLE layouts (id TEXT PRIMARY KEY, shapes TEXT NOT NULL);
INSERT INTO "layouts" VALUES('851b302930a53fdd','{"lines":[{"name":"door","start":[0.3125,0.5],"end":[0.6875,0.5],"inside":[0.5,1.0],"entrance":true}],"zones":[],"masks":[]}');
CREATE TABLE periods (
    id TEXT PRIMARY KEY, camera TEXT NOT NULL, layout TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
INSERT INTO "periods" VALUES('a','front','851b302930a53fdd',1772445600.0,1772447400.0);
CREATE INDEX periods_by_end ON periods (end);
CREATE INDEX events_by_time ON events (time);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('events',1);
COMMIT;
PRAGMA application_id = 1836020785;
PRAGMA user_version = 1;
