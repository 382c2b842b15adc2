## Rule sets: a name, and a line for its card. Their rules are in lessons.ftl.

togyzkumalak = Togyzkumalak
togyzkumalak-line = Nine pits. Win even ones, and a tuzdyk!
bestemshe = Bestemshe
bestemshe-line = Five pits, for the youngest. Make a pit even!
mmp = MMP
mmp-line = Land in a full cup, and sow on and on!
traditional = Traditional
traditional-line = Just sow and collect. The easiest of all.
capture-to-home = Capture To Home
capture-to-home-line = An empty cup sends their stones to your home.
capture-opposite = Capture Opposite
capture-opposite-line = An empty cup pulls their stones to your side.
trysse = Trysse
trysse-line = Make twos and threes on your side. Race to 21!
kalah = Kalah
kalah-line = End in your home, and move again!
oware = Oware
oware-line = From West Africa. Win whole chains of cups!
mangala = Mangala
mangala-line = From Türkiye. Empty your row first!
