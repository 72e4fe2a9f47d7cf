BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE changes (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	command VARCHAR(64), 
	events TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	CONSTRAINT uq_changes_command UNIQUE (code, command), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES('LYCWD',1,1.79819281461392521852e+09,NULL,'[{"rules":{"preset":"classic","pack":"full","ladder":[2],"top":2,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"type":"rules_chosen"},{"name":"Ada","key":"0bf053d47f6f5b02ea10412cb7b3e5289e91132b2e9139d9c1f49bfc8656f222","bot":null,"type":"seat_added"},{"name":"Bram","key":"fa181e37cf75a0e94543981b2718d5741ea551d211161f4cc13571e6543235a5","bot":null,"type":"seat_added"},{"name":"Zoë","key":"13aaac833fed8eaf1e556de280f77addcc1b63392f74a9277fe1dfc684a1c773","bot":null,"type":"seat_added"},{"rules":{"preset":"classic","pack":"full","ladder":[2],"top":2,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"ladder":[2],"first_dealer":2,"guided":false,"practice":false,"type":"game_started"},{"dealer":2,"hands":[["AS","2H"],["3H","KC"],["4S","5D"]],"turned":"9S","trump":"S","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('LYCWD',2,1.79819281471591377254e+09,'c795d10762227335728060bb2fa11ee9','[{"allowed":true,"type":"hints_chosen"}]');
INSERT INTO "changes" VALUES('LYCWD',3,1.79819282925664830205e+09,NULL,'[{"seat":0,"type":"hint_taken"}]');
INSERT INTO "changes" VALUES('LYCWD',4,1.79819282927215671544e+09,'5f858c6d4ee27689740a5cddfe494546','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('LYCWD',5,1.79819282928918218605e+09,'872a00e388da91294af504b8ea9ef5ac','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('LYCWD',6,1.79819282930859160427e+09,'2d9b8f4b6de2281d49a72b677178524f','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('LYCWD',7,1.79819282932126665117e+09,'418c4ccc6ecc4b8193f4d4963f1af6e7','[{"seat":0,"play":"AS","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('LYCWD',8,1.79819282933684659007e+09,'80fa25285b8dda2a6189f537908754a5','[{"seat":1,"play":"3H","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('LYCWD',9,1.79819282935644793514e+09,'1fa501605bf2e7d6afb53d8f15bc9103','[{"seat":2,"play":"4S","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('LYCWD',10,1.79819282936785149575e+09,'876decbcaf50fc5df0fd0b19d5c9ac98','[{"seat":0,"play":"2H","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('LYCWD',11,1.79819282938479685788e+09,'bb9d73cd23ac21ba7232769da5ba2d7d','[{"seat":1,"play":"KC","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('LYCWD',12,1.79819282940339851377e+09,'3b6668ec8e8989a89bf91caf3f3bff45','[{"seat":2,"play":"5D","winner":0,"points":[0,10,10],"type":"card_played"}]');
INSERT INTO "changes" VALUES('KZDXKF',1,1.79819283253993988033e+09,NULL,'[{"key":"579b67cb00ac0b9804dd8ff6c59be2da1210a337827dfa4f43a2160f5c19731b","sheet":{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,3],"top":null,"trump":"turned","no_trump":"top","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":1}},"packs":1,"names":["Ada","Bram","Zoe"],"seating":[0,1,2],"rows":[{"cards":1,"marks":[],"dealer":null,"trump":null},{"cards":2,"marks":[],"dealer":null,"trump":null},{"cards":3,"marks":[],"dealer":null,"trump":null}],"adjustments":[],"absences":[]},"notes_trump":true,"type":"pad_opened"}]');
INSERT INTO "changes" VALUES('KZDXKF',2,1.79819283254657816891e+09,'e519da231fd3fbdb98e49e2af1a4a06a','[{"round":1,"row":{"cards":1,"marks":[],"dealer":null,"trump":"H"},"type":"row_written"}]');
INSERT INTO "changes" VALUES('KZDXKF',3,1.79819283255197548865e+09,'8bb4fcf37d21583c5de6c608d9692763','[{"round":1,"row":{"cards":1,"marks":[{"player":0,"bid":1,"took":null,"points":null}],"dealer":2,"trump":"H"},"type":"row_written"}]');
INSERT INTO "changes" VALUES('KZDXKF',4,1.79819283255734705924e+09,'fde47c352b58b8d96fee65506fca5576','[{"round":1,"row":{"cards":1,"marks":[{"player":0,"bid":1,"took":1,"points":2},{"player":1,"bid":0,"took":0,"points":1},{"player":2,"bid":1,"took":0,"points":-1}],"dealer":2,"trump":"H"},"type":"row_written"}]');
INSERT INTO "changes" VALUES('KZDXKF',5,1.7981928325627257824e+09,'abdae10b62c0c3d01f5ce61a0fbd07a9','[{"name":"Dov","after":0,"round":2,"type":"arrived"}]');
INSERT INTO "changes" VALUES('KZDXKF',6,1.79819283256818604468e+09,'cd6d24c963c8379ddbbdfc512f26d957','[{"absence":{"player":1,"first":2,"last":2,"out":true},"type":"sat_out"}]');
INSERT INTO "changes" VALUES('KZDXKF',7,1.79819283257367110249e+09,'a5b16493d5fa9acf23ffb8c2476896c6','[{"round":2,"row":{"cards":2,"marks":[{"player":0,"bid":0,"took":0,"points":1},{"player":2,"bid":1,"took":0,"points":-1},{"player":3,"bid":2,"took":2,"points":3}],"dealer":0,"trump":null},"type":"row_written"}]');
INSERT INTO "changes" VALUES('KZDXKF',8,1.79819283257932758333e+09,'f3378462441828c3bc65788d10db6275','[{"adjustment":{"player":1,"points":9,"reason":"","after_round":2},"type":"adjusted"}]');
INSERT INTO "changes" VALUES('KZDXKF',9,1.79819283258474111554e+09,'2234c4d617132a96fb7b5f7004644af2','[{"entry":8,"type":"undone"}]');
INSERT INTO "changes" VALUES('KZDXKF',10,1.79819283258990168569e+09,'c38ced594e21c420db7a12f1aaca8f64','[{"adjustment":{"player":2,"points":-3,"reason":"reneged","after_round":2},"type":"adjusted"}]');
INSERT INTO "changes" VALUES('KZDXKF',11,1.79819283259495162966e+09,'0b706dc5eb0418f377b3209467800a82','[{"player":3,"name":"Eve","type":"renamed"}]');
INSERT INTO "changes" VALUES('KZDXKF',12,1.79819283260078787798e+09,'6a09deac351e45efa68e4cbf7fd3683c','[{"round":3,"rows":[],"type":"rest_written"}]');
INSERT INTO "changes" VALUES('ZLRLYS',1,1.79819283260510897641e+09,NULL,'[]');
INSERT INTO "changes" VALUES('ZLRLYS',2,1.79819283260951900483e+09,'78f133beaeb4426fbe57e1456ec6a095','[{"type":"deleted"}]');
INSERT INTO "changes" VALUES('RQRRHCFH',1,1.79819283263501906392e+09,NULL,'[{"name":"Fridays","key":"ae13e01508f132205f8d771903150880bff347b78e12e7258bb5d7b12e6084fc","type":"group_opened"}]');
INSERT INTO "changes" VALUES('RQRRHCFH',2,1.79819283264197635652e+09,'e7df83384a0d8e5260549cf9e3d58cb1','[{"code":"KZDXKF","included":true,"type":"gathered"}]');
INSERT INTO "changes" VALUES('RQRRHCFH',3,1.79819283265403103829e+09,'755af37f422571ae46da11af1310c5b6','[{"code":"LYCWD","included":true,"type":"gathered"}]');
INSERT INTO "changes" VALUES('RQRRHCFH',4,1.79819283266088151933e+09,'2d7819223f8d55587f992626752c1839','[{"name":"Zoe","person":"Zoë","type":"recognised"}]');
CREATE TABLE reviews (
	code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (code, game, round), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('LYCWD',1,1,'{"verdicts":[{"step":0,"best":1,"loss":9.42},{"step":1,"best":0,"loss":0.0},{"step":2,"best":1,"loss":8.63},{"step":3,"best":"AS","loss":0.0},{"step":4,"best":"KC","loss":2.33}],"worth":[9.42,5.73,9.09]}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('LYCWD',1.79819281461392521852e+09,NULL);
INSERT INTO "tables" VALUES('KZDXKF',1.79819283253993988033e+09,NULL);
INSERT INTO "tables" VALUES('ZLRLYS',1.79819283260510897641e+09,NULL);
INSERT INTO "tables" VALUES('RQRRHCFH',1.79819283263501906392e+09,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;
