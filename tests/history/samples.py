"""One made-up hand in every format.

Ann raises, Bo pushes from the small blind, Cy folds, and Ann calls with kings and loses to queens.
"""

# ruff: noqa: E501 - The rooms choose how long their lines are.

import csv
import io
import json

POKERSTARS = """\
PokerStars Hand #102: Tournament #7, $9+$1 USD Hold'em No Limit - Level V (100/200) - 2025/03/01 21:00:30 ET
Table '7 1' 6-max Seat #5 is the button
Seat 1: Bo (1900 in chips)
Seat 2: Cy (2100 in chips)
Seat 5: Ann (3000 in chips)
Bo: posts the ante 10
Cy: posts the ante 10
Ann: posts the ante 10
Bo: posts small blind 100
Cy: posts big blind 200
*** HOLE CARDS ***
Dealt to Ann [Kd Kc]
Ann: raises 200 to 400
Bo: raises 1490 to 1890 and is all-in
Cy: folds
Ann: calls 1490
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [Ts]
*** RIVER *** [2c 7d Qd Ts] [3h]
*** SHOW DOWN ***
Ann: shows [Kd Kc] (a pair of Kings)
Bo: shows [Qs Qh] (three of a kind, Queens)
Bo collected 4010 from pot
*** SUMMARY ***
Total pot 4010 | Rake 0
Board [2c 7d Qd Ts 3h]
Seat 1: Bo (small blind) showed [Qs Qh] and won (4010) with three of a kind, Queens
Seat 2: Cy (big blind) folded before Flop
Seat 5: Ann (button) showed [Kd Kc] and lost with a pair of Kings
"""

GGPOKER = (
    POKERSTARS.replace("PokerStars Hand #", "Poker Hand #TM")
    .replace("Level V ", "Level5")
    .replace("4010", "4,010")
    .replace("Dealt to Ann", "Dealt to Bo\nDealt to Cy\nDealt to Ann")
)

CLUBGG = GGPOKER.replace("#TM", "#tour_").replace("$9+$1 USD Hold'em", "Evening NLH")

POKERPLANETS = POKERSTARS.replace("PokerStars", "PokerPlanets").replace("#7", "(Evening)#7")

COINPOKER_OLD = (
    POKERSTARS.replace("PokerStars", "CoinPoker")
    .replace("- Level V (100/200) -", "(100/200 ante 10 play)")
    .replace("raises 1490 to 1890", "raises 1790")
    .replace("Bo: posts the ante", "Seat 6: Di (900 in chips) out of hand\nBo: posts the ante")
    + "Seat 6: Di folded before Flop (didn't bet)\n"
)

COINPOKER = """\
CoinPoker Hand #102: NLH (100/200/10) 2025/03/01 21:00:30 -05
Tournament 'Evening' '7' 6-max Seat #5 is the button
Seat 1: Bo (1,900 in chips)
Seat 2: Cy (2,100 in chips)
Seat 5: Ann (3,000 in chips)
Bo: posts ante 10
Cy: posts ante 10
Ann: posts ante 10
Bo: posts small blind 100
Cy: posts big blind 200
*** HOLE CARDS ***
Dealt to Bo
Dealt to Cy
Dealt to Ann [Kd Kc]
Ann: raises 200 to 400
Bo: ALLIN 1,790
Cy: folds
Ann: calls 1,490
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [Ts]
*** RIVER *** [2c 7d Qd Ts] [3h]
*** SHOWDOWN ***
Bo: shows [Qs Qh] (Three Of A Kind)
Bo collected 4,010 from pot
*** SUMMARY ***
Total pot 4,010
Board [ 2c 7d Qd Ts 3h ]
"""

BETCLIC = """\
*** HEADER ***
Site: Betclic.fr
Game Mode: Tournament
Game Type: NL Texas Hold'em
Game Name: Soir
Game ID: 7
Hand ID: 102
Date & Time: 2025-03-01 21:00:30 (UTC)
Blinds: 100/200
Total Pot: 4010
*** PLAYERS ***
Seat 1: Bo (1900, €4.50 bounty) [SB]
Seat 2: Cy (2100, €9.00 bounty) [BB]
Seat 5: Ann (3000, €2.00 bounty) [BTN Hero]
*** HOLE CARDS ***
Ann: [Kd Kc]
*** PRE-FLOP ***
21:00:30 - Bo: Posts Ante 10
21:00:30 - Cy: Posts Ante 10
21:00:30 - Ann: Posts Ante 10
21:00:30 - Bo: Posts SB 100
21:00:30 - Cy: Posts BB 200
21:00:32 - Ann: Raises to 400
21:00:35 - Bo: Raises to 1890 and is all-in
21:00:36 - Cy: Folds
21:00:39 - Ann: Calls 1490
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd Ts]
*** RIVER *** [2c 7d Qd Ts 3h]
*** SHOWDOWN ***
Bo shows [Qs Qh] (Three of a Kind) [Qs Qh Qd Ts 7d]
*** SUMMARY ***
Bo wins main pot of 4010
"""

PHH = """\
# Kings run into a set.
variant = "NT"
antes = [10, 10, 10]
blinds_or_straddles = [100, 200, 0]
min_bet = 200
starting_stacks = [1900, 2100, 3000]
event = "7"
hand = 102
players = ["Bo", "Cy", "Ann"]
actions = [
  "d dh p1 ????", "d dh p2 ????", "d dh p3 KdKc",
  "p3 cbr 400", "p1 cbr 1890", "p2 f", "p3 cc",
  "p1 sm QsQh", "p3 sm KdKc",
  "d db 2c7dQd", "d db Ts", "d db 3h",
]
"""

POKERNOW_ENTRIES = """\
-- starting hand #102 (id: k3x)  (No Limit Texas Hold'em) (dealer: "Ann @ a1") --
Player stacks: #1 "Bo @ b-2" (1900) | #2 "Cy @ c_3" (2100) | #5 "Ann @ a1" (3000)
Your hand is K♦, K♣
"Bo @ b-2" posts an ante of 10
"Cy @ c_3" posts an ante of 10
"Ann @ a1" posts an ante of 10
"Bo @ b-2" posts a small blind of 100
"Cy @ c_3" posts a big blind of 200
"Ann @ a1" raises to 400
"Bo @ b-2" raises to 1890 and go all in
"Cy @ c_3" folds
"Ann @ a1" calls 1890
"Bo @ b-2" shows a Q♠, Q♥.
"Ann @ a1" shows a K♦, K♣.
Flop:  [2♣, 7♦, Q♦]
Turn: 2♣, 7♦, Q♦ [10♠]
River: 2♣, 7♦, Q♦, 10♠ [3♥]
"Bo @ b-2" collected 4010 from pot with Three of a Kind, Q's (combination: Q♠, Q♥, Q♦, 10♠, 7♦)
-- ending hand #102 --
"""


def pokernow_log(entries=POKERNOW_ENTRIES, **options):
    rows = [
        (entry, f"2025-03-01T21:{at // 60:02}:{at % 60:02}.000Z", at)
        for at, entry in enumerate(entries.splitlines(), start=30)
    ]
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n", **options)
    writer.writerows([("entry", "at", "order"), *reversed(rows)])
    return file.getvalue()


WINAMAX = """\
Winamax Poker - Tournament "Soir" buyIn: 9€ + 1€ level: 5 - HandId: #1-102-3 - Holdem no limit (10/100/200) - 2025/03/01 21:00:30 UTC
Table: 'Soir(7)#0' 6-max (real money) Seat #5 is the button
Seat 1: Bo (1900, 4.50€ bounty)
Seat 2: Cy (2100, 9€ bounty)
Seat 5: Ann (3000, 2€ bounty)
*** ANTE/BLINDS ***
Bo posts ante 10
Cy posts ante 10
Ann posts ante 10
Bo posts small blind 100
Cy posts big blind 200
Dealt to Ann [Kd Kc]
*** PRE-FLOP ***
Ann raises 200 to 400
Bo raises 1490 to 1890 and is all-in
Cy folds
Ann calls 1490
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd][Ts]
*** RIVER *** [2c 7d Qd Ts][3h]
Bo shows [Qs Qh] (Trips of Queens)
Bo collected 4010 from pot
*** SUMMARY ***
Total pot 4010 | No rake
"""

POKER888 = """\
#Game No : 102
***** 888poker Hand History for Game 102 *****
100 $/200 $ Blinds No Limit Holdem - *** 01 03 2025 21:00:30
Tournament #7 9 $ + 1 $ - Table #1 6 Max (Real Money)
Seat 5 is the button
Seat 1: Bo ( 1.900 $ )
Seat 2: Cy ( 2.100 $ )
Seat 5: Ann ( 3.000 $ )
Ann posts ante [10 $]
Bo posts ante [10 $]
Cy posts ante [10 $]
Bo posts small blind [100 $]
Cy posts big blind [200 $]
** Dealing down cards **
Dealt to Ann [ Kd, Kc ]
Ann raises [400 $]
Bo raises [1.790 $]
Cy folds
Ann calls [1.490 $]
** Dealing flop ** [ 2c, 7d, Qd ]
** Dealing turn ** [ Ts ]
** Dealing river ** [ 3h ]
** Summary **
Bo shows [ Qs, Qh ]
Bo collected [ 4.010 $ ]
"""

PARTYPOKER_OLD = """\
Game #102 starts.

#Game No : 102
***** Hand History for Game 102 *****
NL Texas Hold'em $10 USD Buy-in Trny: 7 Level: 4  Blinds-Antes(50/100 -5) - Saturday, March 01, 21:00:30 CET 2025
Table Turbo #1 (Real Money)
Seat 5 is the button
Seat 5: Ann ( 3,000 )
Seat 6: Late ( 900 )
Seat 2: Cy ( 2,100 )
Seat 1: Bo ( 1,900 )
Trny: 7 Level: 5
Blinds-Antes(100/200 -10)
Ann posts ante [10]
Bo posts ante [10]
Cy posts ante [10]
** Dealing down cards **
Dealt to Ann [  Kd Kc ]
Ann raises [400]
Bo is all-In  [1,790]
Cy folds
Ann calls [1,490]
** Dealing Flop ** [ 2c, 7d, Qd ]
** Dealing Turn ** [ Ts ]
** Dealing River ** [ 3h ]
Bo shows [ Qs, Qh ]three of a kind, Queens.
Bo wins 4,010 chips from the main pot with three of a kind, Queens.
"""

PARTYPOKER = """\
***** Hand History For Game 102abc *****
100/200 Tourney Texas Holdem Game Table (NL) (SNG Tournament #7) (Buyin $9 + $1) - Sat Mar 01 21:00:30 EST 2025
Table (7) Table #1 (Real Money) -- Seat 5 is the button
Seat 1: Bo (1900)
Seat 2: Cy (2100)
Seat 5: Ann (3000)
Bo posts ante (10)
Cy posts ante (10)
Ann posts ante (10)
Bo posts small blind (100)
Cy posts big blind (200)
** Dealing down cards **
Dealt to Ann [ Kd, Kc ]
Ann raises 400 to 400
Bo raises 1790 to 1890
Bo is all-In.
Cy folds
Ann calls (1490)
** Dealing Flop ** : [ 2c, 7d, Qd ]
** Dealing Turn ** : [ Ts ]
** Dealing River ** : [ 3h ]
** Summary **
Bo balance 4010, bet 1900, collected 4010, net +2110[ Qs, Qh ] [ three of a kind ]
Cy balance 1890, lost 210 (folded)
Ann balance 1100, lost 1900[ Kd, Kc ] [ a pair of kings ]
"""

WINNING = """\
Game Hand #102 - Tournament #7 - Holdem(No Limit) - Level 5 (100.00/200.00)- 2025/03/01 21:00:30 UTC
Table '1' 6-max Seat #5 is the button
Seat 1: Bo (1900.00)
Seat 2: Cy (2100.00)
Seat 5: Ann (3000.00)
Bo posts ante 10.00
Cy posts ante 10.00
Ann posts ante 10.00
Bo posts the small blind 100.00
Cy posts the big blind 200.00
*** HOLE CARDS ***
Dealt to Ann [Kd Kc]
Ann raises 400.00 to 400.00
Bo raises 1790.00 to 1890.00 and is all-in
Cy folds
Ann calls 1490.00
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [Ts]
*** RIVER *** [2c 7d Qd Ts] [3h]
*** SUMMARY ***
Total pot 4010.00
Seat 1: Bo (small blind) showed [Qs Qh] and won 4010.00 with three of a kind [Qs Qh Qd Ts 7d]
"""

WINNING_OLD = """\
Game started at: 2025/3/1 21:0:30
Game ID: 102 100/200 7, Table 1 (Hold'em)
Seat 5 is the button
Seat 1: Bo (1900).
Seat 2: Cy (2100).
Seat 5: Ann (3000).
Player Bo ante (10)
Player Cy ante (10)
Player Ann ante (10)
Player Bo has small blind (100)
Player Cy has big blind (200)
Player Ann received card: [Kd]
Player Ann received card: [Kc]
Player Ann raises (400)
Player Bo allin (1790)
Player Cy folds
Player Ann calls (1490)
*** FLOP ***: [2c 7d Qd]
*** TURN ***: [2c 7d Qd] [10s]
*** RIVER ***: [2c 7d Qd 10s] [3h]
------ Summary ------
Pot: 4010
*Player Bo shows: Three Of Kind of Qs [Qs Qh]. Bets: 1900. Collects: 4010. Wins: 2110.
Game ended at: 2025/3/1 21:1:0
"""

IGNITION = """\
Ignition Hand #102: HOLDEM Tournament #7 TBL#1, Turbo- Level 5 (100/200) - 2025-03-01 21:00:30
Seat 40: Small Blind (1,900 in chips)
Seat 9: Big Blind (2,100 in chips)
Seat 17: Dealer [ME] (3,000 in chips)
Small Blind : Ante chip 10
Big Blind : Ante chip 10
Dealer [ME] : Ante chip 10
Small Blind : Small blind 100
Big Blind : Big blind 200
*** HOLE CARDS ***
Small Blind : Card dealt to a spot [Qs Qh]
Dealer [ME] : Card dealt to a spot [Kd Kc]
Dealer [ME] : Raises 400 to 400
Dealer [ME] : Raises 400 to 400
Small Blind : All-in(raise) 1790 to 1890
Big Blind : Folds(timeout)
Dealer [ME] : Call 1490
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [Ts]
*** RIVER *** [2c 7d Qd Ts] [3h]
Small Blind : Showdown [Qs Qh Qd Ts 7d] (Three of a kind)
Small Blind : Hand Result 4010
*** SUMMARY ***
Total Pot(4010)
"""

IPOKER = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1"><general><gametype>Holdem NL</gametype><nickname>Ann</nickname>
<tournamentcode>7</tournamentcode><tournamentname>Sit & Go</tournamentname></general>
<game gamecode="102"><general><startdate>2025-03-01 21:00:30</startdate><players>
<player seat="5" name="Ann" chips="3,000" dealer="1" win="0"/><player seat="1" name="Bo" chips="1,900" dealer="0" win="4,010"/>
<player seat="2" name="Cy" chips="2,100" dealer="0" win="0"/>
</players></general>
<round no="0"><action no="1" player="Ann" type="15" sum="10"/>
<action no="2" player="Bo" type="15" sum="10"/><action no="3" player="Cy" type="15" sum="10"/>
<action no="4" player="Bo" type="1" sum="100"/><action no="5" player="Cy" type="2" sum="200"/>
</round><round no="1">
<cards type="Pocket" player="Ann">DK CK</cards><action no="6" player="Ann" type="23" sum="400"/>
<action no="9" player="Ann" type="3" sum="1,490"/>
<cards type="Pocket" player="Bo">SQ HQ</cards><action no="7" player="Bo" type="23" sum="1,890"/>
<cards type="Pocket" player="Cy">X X</cards><action no="8" player="Cy" type="0" sum="0"/></round>
<round no="2"><cards type="Flop" player="">C2 D7 DQ</cards></round>
<round no="3"><cards type="Turn" player="">S10</cards></round>
<round no="4"><cards type="River" player="">H3</cards></round></game>
</session>
"""

IPOKER_TEXT = """\
GAME #102 Version:25.1 Uncalled:Y Texas Hold'em NL Tournament 2025-03-01 21:00:30/GMT
Table Evening, 7, 1 (Tournament: Evening Buy-In: €9 + €1)
Seat 1: Bo (€1,900.00 in chips)
Seat 2: Cy (€2,100.00 in chips)
Seat 5: Ann (€3,000.00 in chips) DEALER
Bo: Post Ante €10.00
Cy: Post Ante €10.00
Ann: Post Ante €10.00
Bo: Post SB €100.00
Cy: Post BB €200.00
*** HOLE CARDS ***
Dealt to Ann [DK CK]
Ann: Raise (NF) €400.00
Bo: Raise (NF) €1,890.00
Cy: Fold
Ann: Call €1,490.00
*** FLOP *** [C2 D7 DQ]
*** TURN *** [S10]
*** RIVER *** [H3]
*** SUMMARY ***
Total pot €4,010.00 Rake €0.00
Bo: Shows [SQ HQ] Three of a Kind, Queens
Bo: wins €4,010.00
"""


def open_hand_history(push=1790, **changes):
    actions = [(seat, "Post Ante", 10) for seat in range(3)]
    actions += [(1, "Post SB", 100), (2, "Post BB", 200), (0, "Raise", 400), (1, "Raise", push)]
    actions += [(2, "Fold", 0), (0, "Call", 1490)]
    preflop = [{"player_id": who, "action": did, "amount": chips} for who, did, chips in actions]
    preflop.append({"player_id": 0, "action": "Dealt Cards", "cards": ["Kd", "Kc"]})
    shown = {"player_id": 1, "action": "Shows Cards", "cards": ["Qs", "Qh"]}
    hand = {
        "tournament": True,
        "tournament_info": {"tournament_number": "7"},
        "game_number": "102",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL"},
        "hero_player_id": 0,
        "players": [
            {"id": 0, "seat": 5, "name": "Ann", "starting_stack": 3000},
            {"id": 1, "seat": 1, "name": "Bo", "starting_stack": 1900},
            {"id": 2, "seat": 2, "name": "Cy", "starting_stack": 2100},
        ],
        "rounds": [
            {"street": "Preflop", "actions": preflop},
            {"street": "Flop", "cards": ["2c", "7d", "Qd"]},
            {"street": "Turn", "cards": ["Ts"]},
            {"street": "River", "cards": ["3h"]},
            {"street": "Showdown", "actions": [shown]},
        ],
        "pots": [{"amount": 4010, "player_wins": [{"player_id": 1, "win_amount": 4010}]}],
    }
    return json.dumps({"ohh": hand | changes}, indent=1) + "\n"


SAMPLES = {
    "pokerstars": POKERSTARS,
    "ggpoker": GGPOKER,
    "clubgg": CLUBGG,
    "pokerplanets": POKERPLANETS,
    "coinpoker": COINPOKER,
    "old coinpoker": COINPOKER_OLD,
    "betclic": BETCLIC,
    "winamax": WINAMAX,
    "888": POKER888,
    "partypoker": PARTYPOKER,
    "old partypoker": PARTYPOKER_OLD,
    "winning": WINNING,
    "old winning": WINNING_OLD,
    "ignition": IGNITION,
    "ipoker": IPOKER,
    "ipoker as text": IPOKER_TEXT,
    "open hand history": open_hand_history(),
    "open hand history with totals": open_hand_history(push=1890),
}
WHOLE_FILES = {"phh": PHH, "pokernow": pokernow_log()}
