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
INSERT INTO "changes" VALUES('MHDKS',1,1.79827546892975401876e+09,NULL,'[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,1],"top":null,"trump":"turned","no_trump":"top","hook":true,"bidding":"in-turn","forehead":"first","joker":true,"sips":true,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":5,"per_took":0,"per_off":1}},"type":"rules_chosen"},{"name":"Ada","key":"04957231c64c9eb80de0db144094394a318edb16613a1adfcf5c03349734744a","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('MHDKS',2,1.7982754689380295276e+09,NULL,'[{"name":"Bram","key":"098e375457751c2db4182c7e2874b618cdc8f262fd40195e35a3403edca8f872","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('MHDKS',3,1.79827546894357180595e+09,'3d512531c96626399c535f983dbc2974','[{"name":"Porter","key":null,"bot":"regular","type":"seat_added"}]');
INSERT INTO "changes" VALUES('MHDKS',4,1.7982754689488179684e+09,'da22f1e2d8fecadad352cebe1249286d','[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,1],"top":2,"trump":"turned","no_trump":"top","hook":true,"bidding":"in-turn","forehead":"first","joker":true,"sips":true,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":5,"per_took":0,"per_off":1}},"ladder":[1,2,1],"first_dealer":1,"guided":false,"practice":false,"type":"game_started"},{"dealer":1,"hands":[["QH"],["AH"],["AC"]],"turned":"5S","trump":"S","forehead":true,"type":"dealt"}]');
INSERT INTO "changes" VALUES('MHDKS',5,1.79827546895151686671e+09,NULL,'[{"seat":2,"bid":1,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',6,1.79827546896510815626e+09,'64cd0fb27fc7b0f63593eebfe62bd756','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',7,1.79827546898280382159e+09,'50ccfd4ac95cf2dc62e40e2a00bae1de','[{"seat":1,"bid":1,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',8,1.79827546898478364944e+09,NULL,'[{"seat":2,"play":"AC","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',9,1.79827546899723672863e+09,'7af370f59c1f3f3ddc00131f4835f780','[{"seat":0,"play":"QH","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',10,1.79827546901794648173e+09,'a3f6a62ff10d7585b2cd7917e501852f','[{"seat":1,"play":"AH","winner":2,"points":[5,-1,2],"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',11,1.79827546902015662192e+09,NULL,'[{"dealer":2,"hands":[["AD","8D"],["KC","4C"],["2H","2S"]],"turned":null,"trump":null,"forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('MHDKS',12,1.798275469035078764e+09,'93667a8a104a1081a3c842fedeb1b705','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',13,1.79827546905259966856e+09,'f03dd2c18280ae5084a5fa4d5e65e187','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',14,1.79827546905518031116e+09,NULL,'[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',15,1.7982754690679605007e+09,'75a108b8f14c4037f41464a00a18b7a7','[{"seat":0,"play":"AD","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',16,1.79827546908641839025e+09,'95d915993cea93682c47613686e9996a','[{"seat":1,"play":"KC","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',17,1.79827546908880782122e+09,NULL,'[{"seat":2,"play":"2S","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',18,1.79827546910164070125e+09,'b68cda782f83cf495fcaf933136a6b99','[{"seat":0,"play":"8D","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',19,1.79827546912079358097e+09,'ad73200f6c84bb1a62d9d6dbc06faf74','[{"seat":1,"play":"4C","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',20,1.79827546912280178065e+09,NULL,'[{"seat":2,"play":"2H","winner":0,"points":[-2,5,5],"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',21,1.79827546912508511546e+09,NULL,'[{"dealer":0,"hands":[["7D"],["6C"],["9H"]],"turned":"TS","trump":"S","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('MHDKS',22,1.79827546914051914208e+09,'0a30699af051d6e49902d472fbb7ea5e','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',23,1.79827546914288043979e+09,NULL,'[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',24,1.79827546915785574906e+09,'0ba89d99a4bf452b7e674393eba29dc8','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',25,1.79827546918052387234e+09,'59fb916abc626f44f297357dd8e7eb90','[{"seat":1,"play":"6C","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',26,1.79827546918278908727e+09,NULL,'[{"seat":2,"play":"9H","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',27,1.79827546919655227664e+09,'e9da9e56fed2bf115ee4134d5d8f8fe4','[{"seat":0,"play":"7D","winner":1,"points":[5,-1,5],"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',28,1.79827547074957346919e+09,'a49a35724437570f5910ce4a4380c267','[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,1],"top":2,"trump":"turned","no_trump":"top","hook":true,"bidding":"in-turn","forehead":"first","joker":true,"sips":true,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":5,"per_took":0,"per_off":1}},"ladder":[1,2,1],"first_dealer":0,"guided":false,"practice":false,"type":"game_started"},{"dealer":0,"hands":[["QH"],["8C"],["TS"]],"turned":"9H","trump":"H","forehead":true,"type":"dealt"}]');
INSERT INTO "changes" VALUES('MHDKS',29,1.79827547076966810226e+09,'b967002a86c825fdd1393f042d9cdc8c','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',30,1.79827547077177786827e+09,NULL,'[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',31,1.79827547078390216823e+09,'ba075651f6fa371865021955bedc6c38','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',32,1.79827547080158782e+09,'d41141e383d2fa090cca273212ed1252','[{"seat":1,"play":"8C","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',33,1.79827547080358695979e+09,NULL,'[{"seat":2,"play":"TS","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',34,1.79827547081639122958e+09,'5afb6feb7d8ca20954d97911df3a681e','[{"seat":0,"play":"QH","winner":0,"points":[-1,5,5],"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',35,1.79827547081856894493e+09,NULL,'[{"dealer":1,"hands":[["TC","QH"],["TH","8H"],["9D","5C"]],"turned":null,"trump":null,"forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('MHDKS',36,1.79827547082135176656e+09,NULL,'[{"seat":2,"bid":1,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',37,1.79827547083925127981e+09,'a4735bcb90ea57f1ce2813192c4acc4b','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',38,1.79827547085997200009e+09,'a67a32a60341374510c6f4bc3e35c063','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('MHDKS',39,1.79827547086290645602e+09,NULL,'[{"seat":2,"play":"9D","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('MHDKS',40,1.79827547087590074539e+09,'84cb00ffadb9f5abef412de9fafc05df','[{"seat":1,"reaction":"bravo","type":"reacted"}]');
INSERT INTO "changes" VALUES('MHDKS',41,1.79827547088183665275e+09,NULL,'[{"seat":2,"name":"Dov","key":"4d074555f889981064546de7b017a3e06370c8c0650534c5d2f6d415d586269b","type":"seat_requested"}]');
INSERT INTO "changes" VALUES('DJJTK',1,1.79827547088566517827e+09,NULL,'[{"rules":{"preset":"classic","pack":"full","ladder":"up-down","top":2,"trump":"rotating","no_trump":[2],"hook":false,"bidding":"together","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"type":"rules_chosen"},{"name":"Ada","key":"c188659e4b8c3dd5a3708072006c2f3ffe1daa647dfb6c14304ccaa5fc852c77","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('DJJTK',2,1.79827547089132237434e+09,NULL,'[{"name":"Bram","key":"672faee162e556c2d011e51cb6f14719048252764c7583946365aa318f120bba","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('DJJTK',3,1.79827547089591813084e+09,NULL,'[{"name":"Zoë","key":"80078d351bda8adc4b45ee689975ffdad8e7906ac9dac149ca74a1ea15e28983","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('DJJTK',4,1.79827547090044808381e+09,'0924a408167fb24e7eb5ff6983183ab1','[{"rules":{"preset":"classic","pack":"full","ladder":"up-down","top":2,"trump":"rotating","no_trump":[2],"hook":false,"bidding":"together","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"ladder":[1,2,1],"first_dealer":2,"guided":false,"practice":false,"type":"game_started"},{"dealer":2,"hands":[["6S"],["4C"],["JC"]],"turned":null,"trump":"S","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('DJJTK',5,1.79827547090938973431e+09,'b78783ebb2705319398564d0a657c709','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('TFDCL',1,1.79827547091361403469e+09,NULL,'[{"rules":{"preset":"oh-hell","pack":"full","ladder":"down-up","top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":1,"per_off":0}},"type":"rules_chosen"},{"name":"Ada","key":"e93bf51e928139f8866f37c1188576a070a23a27062c44d7a0f7ffbd89d37325","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('TFDCL',2,1.79827547091895198821e+09,NULL,'[{"name":"Bram","key":"a88141e620ebd45b421d72747b29cc7ee42cffaeae4c3c57eedc18272f96d030","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('TFDCL',3,1.7982754709238073826e+09,'7be91de328ac08131b8c6e452758f2d9','[{"speed":"slow","timer":30,"type":"tempo_chosen"}]');
INSERT INTO "changes" VALUES('TFDCL',4,1.79827547092849397659e+09,'4bc99e92b9666e872916a99a8138d007','[{"seat":0,"to":1,"type":"seat_moved"}]');
INSERT INTO "changes" VALUES('XXLTJ',1,1798275470.93234,NULL,'[]');
INSERT INTO "changes" VALUES('XXLTJ',2,1.7982754709377222061e+09,'cc30ab3b695160c2a152791ffbb53ac3','[{"type":"deleted"}]');
INSERT INTO "changes" VALUES('CSYFKQ',1,1.79827547097844982152e+09,NULL,'[{"key":"3c84542b9310b422939165bf1bba1733f85178dc940c3f12d41f776600fce3d6","sheet":{"rules":{"preset":"classic","pack":"full","ladder":[11,10,2],"top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"packs":2,"names":["Ada","Bram","Zoë","Dov","Eve","Finn","Gus","Hal","Ida"],"seating":[0,1,2,3,4,5,6,7,8],"rows":[{"cards":11,"marks":[],"dealer":null,"trump":null},{"cards":10,"marks":[],"dealer":null,"trump":null},{"cards":2,"marks":[],"dealer":null,"trump":null}],"adjustments":[],"absences":[]},"notes_trump":true,"type":"pad_opened"}]');
INSERT INTO "changes" VALUES('CSYFKQ',2,1.79827547098493242261e+09,'a6b20d4d5555d2a039dd693718a28370','[{"round":1,"row":{"cards":11,"marks":[],"dealer":null,"trump":"H"},"type":"row_written"}]');
INSERT INTO "changes" VALUES('CSYFKQ',3,1.79827547099119615554e+09,'afccccec99d6491499d7eb009a3f29f8','[{"round":1,"row":{"cards":11,"marks":[{"player":0,"bid":1,"took":1,"points":11},{"player":1,"bid":1,"took":1,"points":11},{"player":2,"bid":1,"took":1,"points":11},{"player":3,"bid":1,"took":1,"points":11},{"player":4,"bid":1,"took":1,"points":11},{"player":5,"bid":1,"took":1,"points":11},{"player":6,"bid":1,"took":1,"points":11},{"player":7,"bid":1,"took":1,"points":11},{"player":8,"bid":2,"took":3,"points":0}],"dealer":8,"trump":"H"},"type":"row_written"}]');
INSERT INTO "changes" VALUES('CSYFKQ',4,1.79827547099684429167e+09,'99b8e2af439335f0dd557b2c180128f1','[{"adjustment":{"player":1,"points":-5,"reason":"Reneged","after_round":1},"type":"adjusted"}]');
INSERT INTO "changes" VALUES('CSYFKQ',5,1.79827547100283384323e+09,'5c0af7e66f84f3107b8425a127850b82','[{"player":2,"name":"Zoe","type":"renamed"}]');
INSERT INTO "changes" VALUES('CSYFKQ',6,1.79827547100943589209e+09,'5d28f2549fe7afcd29760d57dd486ad8','[{"entry":5,"type":"undone"}]');
INSERT INTO "changes" VALUES('CSYFKQ',7,1.79827547101600122457e+09,'9bc10e43b0d83e76f597fc930a8b9ca6','[{"name":"Jo","after":0,"round":2,"type":"arrived"}]');
INSERT INTO "changes" VALUES('CSYFKQ',8,1.79827547102192306519e+09,'28768d301cda7b88978b649fb4b68ea0','[{"absence":{"player":3,"first":3,"last":3,"out":true},"type":"sat_out"}]');
INSERT INTO "changes" VALUES('CSYFKQ',9,1.79827547102779483796e+09,'39305d80aaf620a03b8280661494c8e8','[{"round":2,"row":{"cards":10,"marks":[{"player":1,"bid":3,"took":null,"points":null}],"dealer":0,"trump":null},"type":"row_written"}]');
INSERT INTO "changes" VALUES('XMHYSQ',1,1.79827547103233051297e+09,NULL,'[{"key":"2ada0e8c697562b894a208c014529136c0125348ccb4da6b6a9bdb9579928fd4","sheet":{"rules":{"preset":"classic","pack":"full","ladder":[1],"top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"packs":1,"names":["Ada","Bram","Zoe"],"seating":[0,1,2],"rows":[{"cards":1,"marks":[],"dealer":null,"trump":null}],"adjustments":[],"absences":[]},"notes_trump":false,"type":"pad_opened"}]');
INSERT INTO "changes" VALUES('XMHYSQ',2,1.79827547103743529315e+09,'c5af1414e0697727db30f71501afeb60','[{"round":1,"row":{"cards":1,"marks":[{"player":0,"bid":1,"took":1,"points":11},{"player":1,"bid":0,"took":0,"points":10},{"player":2,"bid":1,"took":0,"points":0}],"dealer":2,"trump":null},"type":"row_written"}]');
INSERT INTO "changes" VALUES('FFSTZC',1,1.7982754710416679382e+09,NULL,'[]');
INSERT INTO "changes" VALUES('FFSTZC',2,1.79827547104655599595e+09,'f603195fd3cf9a616da5775de78f9e47','[{"type":"deleted"}]');
INSERT INTO "changes" VALUES('WZSRTMDY',1,1.79827547107897710797e+09,NULL,'[{"name":"Fridays","key":"bc37a329c132251c025e1a28a543b1416a1d0369485818321649d406c8293a18","type":"group_opened"}]');
INSERT INTO "changes" VALUES('WZSRTMDY',2,1.79827547108830237392e+09,'94f0fe3afad54a40a900864c6718ab4d','[{"code":"MHDKS","included":true,"type":"gathered"}]');
INSERT INTO "changes" VALUES('WZSRTMDY',3,1.79827547110442829136e+09,'10c552bb933b89046af34a524fd97af3','[{"code":"CSYFKQ","included":true,"type":"gathered"}]');
INSERT INTO "changes" VALUES('WZSRTMDY',4,1.79827547111255025861e+09,'f76a5d94b47eee072570f670c84db30e','[{"code":"XMHYSQ","included":true,"type":"gathered"}]');
INSERT INTO "changes" VALUES('WZSRTMDY',5,1.79827547112122631068e+09,'4291bdae1f5371f803a00d451844f736','[{"name":"Zoe","person":"Zoë","type":"recognised"}]');
CREATE TABLE reviews (
	code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (code, game, round), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('MHDKS',1,1,'{"verdicts":[{"step":0,"best":1,"loss":0.0},{"step":1,"best":0,"loss":0.0}],"worth":[4.62,-0.84,1.31]}');
INSERT INTO "reviews" VALUES('MHDKS',1,2,'{"verdicts":[{"step":0,"best":2,"loss":2.14},{"step":1,"best":0,"loss":0.0},{"step":2,"best":0,"loss":0.0},{"step":3,"best":"8D","loss":2.02},{"step":4,"best":"KC","loss":0.0},{"step":5,"best":"2S","loss":0.0}],"worth":[2.51,4.69,5.0]}');
INSERT INTO "reviews" VALUES('MHDKS',1,3,'{"verdicts":[{"step":0,"best":0,"loss":0.0},{"step":1,"best":0,"loss":0.0}],"worth":[4.36,2.96,4.16]}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	due_at DOUBLE, version INTEGER DEFAULT '0' NOT NULL, changed_at DOUBLE, lobby BOOLEAN DEFAULT 0 NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('MHDKS',1.79827546892975401876e+09,NULL,41,1.79827547088183665275e+09,0,0);
INSERT INTO "tables" VALUES('DJJTK',1.79827547088566517827e+09,NULL,5,1.79827547090938973431e+09,0,0);
INSERT INTO "tables" VALUES('TFDCL',1.79827547091361403469e+09,NULL,4,1.79827547092849397659e+09,1,0);
INSERT INTO "tables" VALUES('XXLTJ',1798275470.93234,NULL,2,1.7982754709377222061e+09,1,1);
INSERT INTO "tables" VALUES('CSYFKQ',1.79827547097844982152e+09,NULL,9,1.79827547102779483796e+09,0,0);
INSERT INTO "tables" VALUES('XMHYSQ',1.79827547103233051297e+09,NULL,2,1.79827547103743529315e+09,0,0);
INSERT INTO "tables" VALUES('FFSTZC',1.7982754710416679382e+09,NULL,2,1.79827547104655599595e+09,0,1);
INSERT INTO "tables" VALUES('WZSRTMDY',1.79827547107897710797e+09,NULL,5,1.79827547112122631068e+09,0,0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;
