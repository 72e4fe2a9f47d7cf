BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "changes" VALUES('RLSHL',1,1.79821318807023644448e+09,NULL,'[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2],"top":null,"trump":"turned","no_trump":"top","hook":false,"bidding":"together","forehead":"first","joker":true,"sips":false,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":1}},"type":"rules_chosen"},{"name":"Ada","key":"1fa439ef91c017d49fecf430e2986f0b9383ce8876276997fd51eab42c3c3086","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('RLSHL',2,1.79821318808458638187e+09,NULL,'[{"name":"Bram","key":"dff439de08b5a9cf565ad55ce809e0abccbfcf8c7abadd4469ad706b7411ca87","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('RLSHL',3,1.79821318809087610244e+09,NULL,'[{"name":"Zoë","key":"e5b071c067ccbbdad62275349f5d0437a9886f180c313ad3b6c5384ea7ac5dc1","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('RLSHL',4,1.79821318809730958934e+09,'dbba6ac590f94e5cc4c209a09384c096','[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2],"top":2,"trump":"turned","no_trump":"top","hook":false,"bidding":"together","forehead":"first","joker":true,"sips":false,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":1}},"ladder":[1,2],"first_dealer":0,"guided":false,"practice":false,"type":"game_started"},{"dealer":0,"hands":[["9H"],["JC"],["JD"]],"turned":"5S","trump":"S","forehead":true,"type":"dealt"}]');
INSERT INTO "changes" VALUES('RLSHL',5,1.79821318811939930915e+09,'f5a5ee3dd06297df41426b05baeeffbb','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',6,1.79821318814190673823e+09,'f676720f067f871efdf936ade337c1e4','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',7,1.79821318816836285591e+09,'a1f77f4ad8f8202b7551135e2224f72b','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',8,1.79821318819409132006e+09,'c2c959fbe1596df05182b04f81c4b64e','[{"seat":1,"play":"JC","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',9,1.79821318822277379035e+09,'286cefcda30d950ece8a4177389bf2dc','[{"seat":2,"play":"JD","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',10,1.79821318824187874798e+09,'9a36815b4144757f4daba67b89070967','[{"seat":0,"play":"9H","winner":1,"points":[1,-1,1],"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',11,1.79821318824470520016e+09,NULL,'[{"dealer":1,"hands":[["TS","KD"],["4D","JK"],["7C","QC"]],"turned":null,"trump":null,"forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('RLSHL',12,1.7982131882618038654e+09,'c833130a172007401883811efad1059b','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',13,1.79821318828407931324e+09,'22eba683be7d38b2af8ae2c42ead63fe','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',14,1.79821318831447434427e+09,'55fff410381c297b340a71a86ee190d1','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('RLSHL',15,1.7982131883396346569e+09,'12b5ef067cb18997a101612c70571101','[{"seat":2,"play":"QC","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',16,1.79821318835752201083e+09,'ebe88f4b973dd9040bdc54b06bc3ca58','[{"seat":0,"play":"TS","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',17,1.79821318838197827336e+09,'3d579bfe65c94952f9b153fee9d66e1a','[{"seat":1,"play":"JK","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',18,1.79821318840677380566e+09,'65ba37987d59d4d57b80c50766b90b82','[{"seat":1,"play":"4D","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',19,1.79821318843888688088e+09,'9c51fcc08cf829af170be420b5669d35','[{"seat":2,"play":"7C","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('RLSHL',20,1.79821318845691275594e+09,'82df723584a8f462e6f4e1e7cb3c8756','[{"seat":0,"play":"KD","winner":0,"points":[-1,-1,1],"type":"card_played"}]');
INSERT INTO "changes" VALUES('HZKCS',1,1.7982131884685242176e+09,NULL,'[{"rules":{"preset":"classic","pack":"full","ladder":[2],"top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"type":"rules_chosen"},{"name":"Ada","key":"5c815bc873d082964cac9d8cb53e8ecca88e267fb64ac70cff400c854b7ac9fb","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('HZKCS',2,1.79821318847507786746e+09,NULL,'[{"name":"Bram","key":"c1fa132ba2fff8327b5489a1731d7cd48144d6cf74e24405c03d32028d3c9371","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('HZKCS',3,1.79821318848041987415e+09,'61b3138db0d524497f5e56b453bdce53','[{"name":"Porter","key":null,"bot":"regular","type":"seat_added"}]');
INSERT INTO "changes" VALUES('HZKCS',4,1.79821318848604702949e+09,'13b224328e76821f132107f32fca0a76','[{"rules":{"preset":"classic","pack":"full","ladder":[2],"top":2,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"ladder":[2],"first_dealer":1,"guided":false,"practice":false,"type":"game_started"},{"dealer":1,"hands":[["8H","2D"],["2S","KH"],["7C","QD"]],"turned":"JC","trump":"C","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('HZKCS',5,1.79821318848982787132e+09,NULL,'[{"seat":2,"bid":1,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('HZKCS',6,1.79821318850458717348e+09,'c1fe7c4b969d9d6147ad1dc09381ebb0','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('HZKCS',7,1.79821318852793502808e+09,'e69d9223096327839e76a5a098d5595b','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('HZKCS',8,1.79821318853077483177e+09,NULL,'[{"seat":2,"play":"7C","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('HZKCS',9,1798213188.5458,'39d7c05e3cd220f55bf7c791281a84a2','[{"seat":0,"play":"2D","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('WRMFQ',1,1.79821318856939458847e+09,NULL,'[{"rules":{"preset":"classic","pack":"full","ladder":"up-down","top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"type":"rules_chosen"},{"name":"Dov","key":"6ba5b0da9ea2b1214cec6e54ff5d93efddc295f9b31f0d614b3a74415c4569fa","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('QYCRX',1,1.79821318857553243642e+09,NULL,'[]');
INSERT INTO "changes" VALUES('QYCRX',2,1.7982131885821509361e+09,'bc5d7a132cacf1952886ba2d35caceb2','[{"type":"deleted"}]');
INSERT INTO "changes" VALUES('MCDHZR',1,1.79821318865454459192e+09,NULL,'[{"key":"a240b42100575f1e8ed4ae91c79eeae62edb4217b5effcecbc476939f6c92df2","sheet":{"rules":{"preset":"classic","pack":"full","ladder":[1,2],"top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"packs":1,"names":["Ada","Bram"],"seating":[0,1],"rows":[{"cards":1,"marks":[],"dealer":null,"trump":null},{"cards":2,"marks":[],"dealer":null,"trump":null}],"adjustments":[],"absences":[]},"notes_trump":false,"type":"pad_opened"}]');
INSERT INTO "changes" VALUES('MCDHZR',2,1.79821318866197562211e+09,'bb9e85fd7d1a7f914dec9c362e72ab2e','[{"round":1,"row":{"cards":1,"marks":[{"player":0,"bid":1,"took":1,"points":11},{"player":1,"bid":1,"took":0,"points":0}],"dealer":1,"trump":null},"type":"row_written"}]');
INSERT INTO "changes" VALUES('MCDHZR',3,1.79821318867012119296e+09,'80c24d915aed52e595bee739e7f92181','[{"round":2,"row":{"cards":2,"marks":[{"player":1,"bid":2,"took":null,"points":null}],"dealer":0,"trump":null},"type":"row_written"}]');
INSERT INTO "changes" VALUES('TFJWDJWF',1,1.79821318869652342796e+09,NULL,'[{"name":"Fridays","key":"b6a660d11b4752c57396632c47bcb2d3a426c92ce9f62be18178effedc7013fe","type":"group_opened"}]');
INSERT INTO "changes" VALUES('TFJWDJWF',2,1.79821318870620870588e+09,'0d6b8191d5e04f869cdc6dd15a51cd0d','[{"code":"RLSHL","included":true,"type":"gathered"}]');
CREATE TABLE reviews (
	code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (code, game, round), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	due_at DOUBLE, version INTEGER DEFAULT '0' NOT NULL, changed_at DOUBLE, lobby BOOLEAN DEFAULT 0 NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('RLSHL',1.79821318807023644448e+09,NULL,20,1.79821318845691275594e+09,0,0);
INSERT INTO "tables" VALUES('HZKCS',1.7982131884685242176e+09,NULL,9,1798213188.5458,0,0);
INSERT INTO "tables" VALUES('WRMFQ',1.79821318856939458847e+09,NULL,1,1.79821318856939458847e+09,1,0);
INSERT INTO "tables" VALUES('QYCRX',1.79821318857553243642e+09,NULL,2,1.7982131885821509361e+09,1,1);
INSERT INTO "tables" VALUES('MCDHZR',1.79821318865454459192e+09,NULL,3,1.79821318867012119296e+09,0,0);
INSERT INTO "tables" VALUES('TFJWDJWF',1.79821318869652342796e+09,NULL,2,1.79821318870620870588e+09,0,0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;
