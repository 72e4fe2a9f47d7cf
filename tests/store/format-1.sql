BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "changes" VALUES('ZCMZS',1,1000.0,NULL,'[{"rules":{"preset":"classic","pack":"full","ladder":[1],"top":null,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"type":"rules_chosen"},{"name":"Ada","key":"94cb7e239ec57ed4d692f99edf5e313eb937db528d56f56a2fcafb2d8a6a1814","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('ZCMZS',2,1000.0,NULL,'[{"name":"Bram","key":"73f92493d721abe56cb28ff6911ea08aa04089cae61e140560db04bac476dd85","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('ZCMZS',3,1000.0,NULL,'[{"name":"Zoë","key":"676f8e30d8c7e320583c9865a7bbf4326c739b45e621d18cf9fd09b6a9bde9df","bot":null,"type":"seat_added"}]');
INSERT INTO "changes" VALUES('ZCMZS',4,1000.0,'404a946c59090a258a49326b3992adb6','[{"name":"Porter","key":null,"bot":"regular","type":"seat_added"}]');
INSERT INTO "changes" VALUES('ZCMZS',5,1000.0,'373b92723c906dbf556e993793adacf4','[{"name":"Chef","key":null,"bot":"regular","type":"seat_added"}]');
INSERT INTO "changes" VALUES('ZCMZS',6,1000.0,'3038f1da89ba1fe746da96091709f1cc','[{"seat":4,"type":"seat_removed"}]');
INSERT INTO "changes" VALUES('ZCMZS',7,1000.0,'d5b0bbe38f45a4af37369b7ae48645d2','[{"seat":2,"to":1,"type":"seat_moved"}]');
INSERT INTO "changes" VALUES('ZCMZS',8,1000.0,'d656f154d27ce215dc87b3ab6ac875dd','[{"rules":{"preset":"classic","pack":"full","ladder":[1],"top":1,"trump":"turned","no_trump":"never","hook":true,"bidding":"in-turn","forehead":"off","joker":false,"sips":false,"scoring":{"bonus":10,"per_bid":1,"per_square":0,"zero":null,"per_took":0,"per_off":0}},"ladder":[1],"first_dealer":3,"guided":false,"type":"game_started"},{"dealer":3,"hands":[["6D"],["9C"],["KH"],["5H"]],"turned":"JD","trump":"D","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('ZCMZS',9,1000.0,'fea85430ed7767e18fffb4593477083c','[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',10,1000.0,'1d5e7d131614c6bf4e40af5bd38093bd','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',11,1000.0,'6f49a27ad2acabea506db3a0b41dc9a1','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',12,1001.0,NULL,'[{"seat":3,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',13,1001.0,'fd59bdc86eb2fc2b9cadbb416001d260','[{"seat":0,"play":"6D","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',14,1001.0,'06d27e515ab24292bacdcd9720325b17','[{"seat":1,"play":"9C","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',15,1001.0,'cd6a1fffcc04361324a119378ecc2fe4','[{"seat":2,"play":"KH","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',16,1002.0,NULL,'[{"seat":3,"play":"5H","winner":0,"points":[0,10,10,10],"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',17,1002.0,'d84b580d4393e53290e75739662a2e7b','[{"type":"lobby_reopened"}]');
INSERT INTO "changes" VALUES('ZCMZS',18,1002.0,'520598eb0ea33bc42181a0b51f16189f','[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,2],"top":null,"trump":"turned","no_trump":[3],"hook":false,"bidding":"together","forehead":"first","joker":true,"sips":true,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":5,"per_took":0,"per_off":1}},"type":"rules_chosen"}]');
INSERT INTO "changes" VALUES('ZCMZS',19,1002.0,'da0bc5199dbda5ee59b9c4f58e4838d1','[{"rules":{"preset":"rikiki","pack":"trimmed","ladder":[1,2,2],"top":2,"trump":"turned","no_trump":[3],"hook":false,"bidding":"together","forehead":"first","joker":true,"sips":true,"scoring":{"bonus":1,"per_bid":1,"per_square":0,"zero":5,"per_took":0,"per_off":1}},"ladder":[1,2,2],"first_dealer":0,"guided":false,"type":"game_started"},{"dealer":0,"hands":[["4H"],["AH"],["TS"],["TD"]],"turned":"6H","trump":"H","forehead":true,"type":"dealt"}]');
INSERT INTO "changes" VALUES('ZCMZS',20,1002.0,'c9a21f1b6f3d378d64f9fecd73306280','[{"seat":1,"reaction":"bravo","type":"reacted"}]');
INSERT INTO "changes" VALUES('ZCMZS',21,1002.0,'588c18ee04f66a5221fe5a8f732467c3','[{"speed":"fast","timer":5,"type":"tempo_chosen"}]');
INSERT INTO "changes" VALUES('ZCMZS',22,1003.0,NULL,'[{"seat":3,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',23,1007.0,NULL,'[{"seat":1,"type":"time_ran_out"},{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',24,1007.0,NULL,'[{"seat":2,"type":"time_ran_out"},{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',25,1007.0,NULL,'[{"seat":0,"type":"time_ran_out"},{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',26,1007.1,'108adaf384c5389faba03857b3a5db3d','[{"speed":"fast","timer":null,"type":"tempo_chosen"}]');
INSERT INTO "changes" VALUES('ZCMZS',27,1007.1,'0afc5d9abdce7b8ffa8b60f4ea4db734','[{"seat":2,"away":"stepped_away","type":"away_changed"}]');
INSERT INTO "changes" VALUES('ZCMZS',28,1007.1,'4ac6e50cc781a37c177221cc4db0aee3','[{"seat":2,"away":null,"type":"away_changed"}]');
INSERT INTO "changes" VALUES('ZCMZS',29,1007.1,NULL,'[{"seat":3,"name":"Dov","key":"44c3279da870a668d8d3f64bdeda7c1ff0c5bbb99218ba55dc7742d7fb93d184","type":"seat_requested"}]');
INSERT INTO "changes" VALUES('ZCMZS',30,1007.1,'38a49317deb7e5571f46d36eaf793f0f','[{"request":29,"type":"request_declined"}]');
INSERT INTO "changes" VALUES('ZCMZS',31,1057.1,'e528daa1a0821591ea2d55cbb21dde75','[{"seat":1,"type":"host_named"},{"seat":0,"name":"Chef","key":null,"bot":"regular","type":"seat_handed"}]');
INSERT INTO "changes" VALUES('ZCMZS',32,1057.1,'e94fa4b745633a623f07819c1c7ec22e','[{"seat":1,"play":"AH","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',33,1057.1,'6ce30ed3d429d61f665de278d4a33423','[{"seat":2,"play":"TS","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',34,1057.6,NULL,'[{"seat":3,"play":"TD","winner":1,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',35,1058.1,NULL,'[{"seat":0,"play":"4H","winner":1,"points":[5,-1,5,5],"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',36,1060.85,NULL,'[{"dealer":1,"hands":[["2D","7C"],["4H","AC"],["QS","5H"],["3C","JS"]],"turned":"QD","trump":"D","forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('ZCMZS',37,1.06089999999999645295e+03,'a6529a61fd4ab8bc68e3bbff2894e8a9','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',38,1061.85,NULL,'[{"seat":3,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',39,1061.85,NULL,'[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',40,1.06189999999999554343e+03,'66b5c7b68770c7afb25322395c728017','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',41,1.06189999999999554343e+03,'b7b56a0a613aa55798cde487e4e1f34f','[{"seat":2,"play":"QS","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',42,1.06239999999999554344e+03,NULL,'[{"seat":3,"play":"JS","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',43,1.06289999999999554346e+03,NULL,'[{"seat":0,"play":"7C","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',44,1.062999999999994543e+03,'65169fe32f5974795c101c0b9f38bc09','[{"seat":1,"play":"4H","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',45,1.062999999999994543e+03,'050793fe1b8fdad258d68cb3e649e6f9','[{"seat":2,"play":"5H","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',46,1.06349999999999454301e+03,NULL,'[{"seat":3,"play":"3C","winner":2,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',47,1.06399999999999454302e+03,NULL,'[{"seat":0,"play":"2D","winner":0,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',48,1.06409999999999354256e+03,'8ab8f759fb7d6f360e21191dfa18254a','[{"seat":1,"play":"AC","winner":0,"points":[-1,5,-1,5],"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',49,1.06684999999999354262e+03,NULL,'[{"dealer":2,"hands":[["TD","8H"],["6C","KS"],["4D","4H"],["TH","JS"]],"turned":null,"trump":null,"forehead":false,"type":"dealt"}]');
INSERT INTO "changes" VALUES('ZCMZS',50,1.06784999999999354253e+03,NULL,'[{"seat":3,"bid":2,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',51,1.06784999999999354253e+03,NULL,'[{"seat":0,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',52,1067.89999999999,'ab1db3432f30ee7dbd1e3a66d3800c8b','[{"seat":1,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',53,1067.89999999999,'cf543373d2961367353a89611d568bda','[{"seat":2,"bid":0,"type":"bid_placed"}]');
INSERT INTO "changes" VALUES('ZCMZS',54,1068.89999999999,NULL,'[{"seat":3,"play":"TH","winner":3,"points":null,"type":"card_played"}]');
INSERT INTO "changes" VALUES('ZCMZS',55,1069.39999999999,NULL,'[{"seat":0,"play":"8H","winner":3,"points":null,"type":"card_played"}]');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('ZCMZS',1000.0,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;
