PRAGMA application_id = 1702389614;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE exam (
        secret TEXT NOT NULL,
        opens REAL,
        closes REAL,
        released INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "exam" VALUES('teacher',NULL,NULL,0);
CREATE TABLE options (name TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE sittings (
        id INTEGER PRIMARY KEY,
        link TEXT NOT NULL UNIQUE,
        student TEXT UNIQUE,
        paper TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        extra_minutes INTEGER NOT NULL DEFAULT 0,
        left_out INTEGER NOT NULL DEFAULT 0,
        saved REAL,
        handed_in REAL,
        answers TEXT NOT NULL DEFAULT '{}'
    );
INSERT INTO "sittings" VALUES(1,'link1','001','A','e494b25ac5c6cc530a3aca3c6b9877dca93f741597fb83094d6f609c64375a5a',0,0,NULL,NULL,'{}');
INSERT INTO "sittings" VALUES(2,'link2','002','A','e494b25ac5c6cc530a3aca3c6b9877dca93f741597fb83094d6f609c64375a5a',0,0,NULL,NULL,'{}');
INSERT INTO "sittings" VALUES(3,'link3','003','A','e494b25ac5c6cc530a3aca3c6b9877dca93f741597fb83094d6f609c64375a5a',0,0,1.0,1.0,'{"1a": {"text": "4.000", "stamp": 1000, "mark": null}, "1b": {"text": "2.000", "stamp": 1000, "mark": null}, "1c": {"text": "0.918", "stamp": 1000, "mark": null}, "1d": {"text": "0.000", "stamp": 1000, "mark": null}, "1e": {"text": "0.918", "stamp": 1000, "mark": null}, "1f": {"text": "0.000", "stamp": 1000, "mark": null}, "1g": {"text": "1.000", "stamp": 1000, "mark": null}, "1h": {"text": "0.459", "stamp": 1000, "mark": null}, "1i": {"text": "0.667", "stamp": 1000, "mark": null}, "1j": {"text": "0.459", "stamp": 1000, "mark": null}, "1k": {"text": "0.252", "stamp": 1000, "mark": null}, "1l": {"text": "Sky", "stamp": 1000, "mark": null}, "1m": {"text": "4, 5, 6", "stamp": 1000, "mark": null}, "1n": {"text": "0.918", "stamp": 1000, "mark": null}, "1o": {"text": "0.918", "stamp": 1000, "mark": null}, "1p": {"text": "风力", "stamp": 1000, "mark": null}, "1q": {"text": "Sky(Sun: Yes, Rain: 风力(弱: Yes, 强: No))", "stamp": 1000, "mark": null}, "2a": {"text": "A, B", "stamp": 1000, "mark": null}, "3a": {"text": "leaf", "stamp": 1000, "mark": null}, "4a": {"text": "To fit less noise.", "stamp": 1000, "mark": "3"}}');
INSERT INTO "sittings" VALUES(4,'link4','004','A','e494b25ac5c6cc530a3aca3c6b9877dca93f741597fb83094d6f609c64375a5a',0,0,NULL,NULL,'{}');
COMMIT;
