info:
  description: "Poker tournament maths, built around an exact Independent Chip Model.\n\
    \n- Shares and probabilities are fractions of 1. Players count from 0, and places\
    \ from 1.\n- An amount is a JSON number or a plain decimal string, within the\
    \ same limits. A whole number\n  may be a string of digits. An optional field\
    \ that is null is left out.\n- Unknown request fields are refused. Replies may\
    \ gain fields.\n- An undefined value is null, with an entry in `notes`. The same\
    \ request gives the same bytes.\n- Every failure is an RFC 9457 problem document\
    \ that lists each fault with its remedy.\n  [The codes](problems/) of faults and\
    \ notes are listed, and a later release may add more.\n- Any body may be gzipped,\
    \ and a large reply is if `Accept-Encoding` allows it.\n- Examples show only the\
    \ start of a long list or table.\n- A JSON body may be up to 33,554,432 bytes,\
    \ and nested up to 32 levels deep.\n"
  license:
    name: MIT
    identifier: MIT
  title: icmkit
  version: 0.1.0
servers:
- url: .
security: []
tags:
- name: icm
  description: 'The Independent Chip Model: from stacks and prizes to prize equity.'
- name: batch
  description: Many snapshots at once.
- name: tournament
  description: Deals, bubbles, bounties, payout tables and pasted input.
- name: holdem
  description: Hand and range equity, outs and starting hands.
- name: preflop
  description: The equilibrium of the whole game before the flop, with raises, limps
    and calls.
- name: push-fold
  description: 'Nash equilibria for short stacks: any spot, charts and reshoves.'
- name: history
  description: Tournament hand histories.
- name: bankroll
  description: Variance, downswings and the risk of ruin.
- name: calculators
  description: Everyday arithmetic, with its steps.
- name: bulk
  description: Any calculation, for many requests at once.
- name: service
  description: The service itself.
paths:
  /equity:
    post:
      operationId: value_snapshot
      tags:
      - icm
      summary: Value every stack under the Independent Chip Model
      description: Gives each player's chip share, prize equity and share of the pool,
        for 2 to 100,000 players. Nothing is sampled or rounded.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EquityRequest'
            example:
              stacks:
              - 50
              - 30
              - 20
              prizes:
              - 100
              - 60
              - 0
      responses:
        '200':
          description: A valued snapshot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquityResponse'
              example:
                model: malmuth-harville
                method: subsets
                prize_pool: 160.0
                total_chips: 100.0
                players:
                - name: A
                  stack: 50.0
                  chip_share: 0.5
                  equity: 70.357143
                  pool_share: 0.439732
                  place_probabilities:
                  - 0.5
                  - 0.339286
                  - 0.160714
                  place_equities:
                  - 50.0
                  - 20.357143
                  - 0.0
                - name: B
                  stack: 30.0
                  chip_share: 0.3
                  equity: 52.5
                  pool_share: 0.328125
                  place_probabilities:
                  - 0.3
                  - 0.375
                  - 0.325
                  place_equities:
                  - 30.0
                  - 22.5
                  - 0.0
                - name: C
                  stack: 20.0
                  chip_share: 0.2
                  equity: 37.142857
                  pool_share: 0.232143
                  place_probabilities:
                  - 0.2
                  - 0.285714
                  - 0.514286
                  place_equities:
                  - 20.0
                  - 17.142857
                  - 0.0
                assumptions:
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /orders:
    post:
      operationId: list_orders
      tags:
      - icm
      summary: List finishing orders, with the factors of each probability
      description: For 2 to 10 players, so that any one path can be checked by hand.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrdersRequest'
            example:
              stacks:
              - 50
              - 30
              - 20
              prizes:
              - 100
              - 60
              - 0
              limit: 2
      responses:
        '200':
          description: One page of finishing orders.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrdersResponse'
              example:
                total_orders: 6
                next_offset: 2
                place_probabilities:
                - - 0.5
                  - 0.339286
                  - 0.160714
                - - 0.3
                  - 0.375
                  - 0.325
                - - 0.2
                  - 0.285714
                  - 0.514286
                orders:
                - order:
                  - 0
                  - 1
                  - 2
                  names:
                  - A
                  - B
                  - C
                  probability: 0.3
                  steps:
                  - name: A
                    stack: 50.0
                    chips_left: 100.0
                    probability: 0.5
                  - name: B
                    stack: 30.0
                    chips_left: 50.0
                    probability: 0.6
                  - name: C
                    stack: 20.0
                    chips_left: 20.0
                    probability: 1.0
                  payouts:
                  - 100.0
                  - 60.0
                  - 0.0
                - order:
                  - 0
                  - 2
                  - 1
                  names:
                  - A
                  - C
                  - B
                  probability: 0.2
                  steps:
                  - name: A
                    stack: 50.0
                    chips_left: 100.0
                    probability: 0.5
                  - name: C
                    stack: 20.0
                    chips_left: 50.0
                    probability: 0.4
                  - name: B
                    stack: 30.0
                    chips_left: 30.0
                    probability: 1.0
                  payouts:
                  - 100.0
                  - 0.0
                  - 60.0
                assumptions:
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /compare-snapshots:
    post:
      operationId: compare_snapshots
      tags:
      - icm
      summary: Value other distributions of the chips against a baseline
      description: Shows what each player gains or loses, busts included. It advises
        no action.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareRequest'
            example:
              prizes:
              - 100
              - 60
              - 0
              baseline:
              - 50
              - 30
              - 20
              snapshots:
              - label: A wins
                stacks:
                - 80
                - 0
                - 20
                probability: 0.5
              - label: B wins
                stacks:
                - 20
                - 60
                - 20
                probability: 0.5
      responses:
        '200':
          description: A baseline and its snapshots, valued side by side.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompareResponse'
              example:
                prize_pool: 160.0
                baseline:
                  players:
                  - name: A
                    stack: 50.0
                    chip_share: 0.5
                    equity: 70.357143
                    pool_share: 0.439732
                  - name: B
                    stack: 30.0
                    chip_share: 0.3
                    equity: 52.5
                    pool_share: 0.328125
                  - name: C
                    stack: 20.0
                    chip_share: 0.2
                    equity: 37.142857
                    pool_share: 0.232143
                snapshots:
                - label: A wins
                  players:
                  - name: A
                    stack: 80.0
                    chip_share: 0.8
                    equity: 92.0
                    pool_share: 0.575
                    stack_change: 30.0
                    equity_change: 21.642857
                  - name: B
                    stack: 0.0
                    chip_share: 0.0
                    equity: 0.0
                    pool_share: 0.0
                    stack_change: -30.0
                    equity_change: -52.5
                  - name: C
                    stack: 20.0
                    chip_share: 0.2
                    equity: 68.0
                    pool_share: 0.425
                    stack_change: 0.0
                    equity_change: 30.857143
                - label: B wins
                  players:
                  - name: A
                    stack: 20.0
                    chip_share: 0.2
                    equity: 41.0
                    pool_share: 0.25625
                    stack_change: -30.0
                    equity_change: -29.357143
                  - name: B
                    stack: 60.0
                    chip_share: 0.6
                    equity: 78.0
                    pool_share: 0.4875
                    stack_change: 30.0
                    equity_change: 25.5
                  - name: C
                    stack: 20.0
                    chip_share: 0.2
                    equity: 41.0
                    pool_share: 0.25625
                    stack_change: 0.0
                    equity_change: 3.857143
                expected:
                  players:
                  - name: A
                    equity: 66.5
                    equity_change: -3.857143
                  - name: B
                    equity: 39.0
                    equity_change: -13.5
                  - name: C
                    equity: 54.5
                    equity_change: 17.357143
                assumptions:
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                - A player with no chips takes the lowest place left. Of several,
                  the larger stack before the hand finishes higher and equal ones
                  split; an event's own rules may differ.
                - This values snapshots, and advises no action.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /standings:
    post:
      operationId: get_standings
      tags:
      - icm
      summary: Rank and value a live event's field
      description: Gives each player's rank, prize equity, chance to cash and chance
        to finish within given places, with the next prize and the next pay jump.
        For a list of the leaders alone, give `players_left` and `total_chips`. Nothing
        is sampled or rounded.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StandingsRequest'
            example:
              players:
              - id: 7
                name: Ann
                stack: 20
              - id: 8
                name: Bo
                stack: 0
              - id: 9
                name: Cy
                stack: 50
              - id: 10
                name: Di
                stack: 30
              prizes:
              - 100
              - 60
              finish_within:
              - 1
      responses:
        '200':
          description: A ranked and valued field.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingsResponse'
              example:
                players_left: 3
                estimated_stacks: 0
                total_chips: 100.0
                average_stack: 33.333333
                prize_pool: 160.0
                next_prize: 0.0
                next_pay_jump:
                  place: 2
                  amount: 60.0
                  increase: 60.0
                players:
                - id: 9
                  name: Cy
                  rank: 1
                  stack: 50.0
                  chip_share: 0.5
                  equity: 70.357143
                  cash_probability: 0.839286
                  finish_within:
                  - 0.5
                - id: 10
                  name: Di
                  rank: 2
                  stack: 30.0
                  chip_share: 0.3
                  equity: 52.5
                  cash_probability: 0.675
                  finish_within:
                  - 0.3
                - id: 7
                  name: Ann
                  rank: 3
                  stack: 20.0
                  chip_share: 0.2
                  equity: 37.142857
                  cash_probability: 0.485714
                  finish_within:
                  - 0.2
                - id: 8
                  name: Bo
                  rank: null
                  stack: 0.0
                  chip_share: 0.0
                  equity: null
                  cash_probability: null
                  finish_within: null
                  place: 4
                  prize: 0.0
                assumptions:
                - 'The field is 3 players with 100 chips: everyone left is taken to
                  be in the list.'
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes:
                - code: players_out
                  pointer: '#/players'
                  detail: 'A player with no chips is out, and has no rank or equity:
                    1 here.'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /presets:
    get:
      operationId: list_presets
      tags:
      - icm
      summary: List ready-made requests
      description: Each preset's `request` can be posted to `/equity` as it is.
      responses:
        '200':
          description: The ready-made requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetsResponse'
              example:
                presets:
                - id: default
                  title: Three players, two paid
                  request:
                    stacks:
                    - 50
                    - 30
                    - 20
                    prizes:
                    - 100
                    - 60
                    - 0
                    rules: worksheet
                - id: winner-take-all
                  title: Winner takes all
                  request:
                    stacks:
                    - 50
                    - 30
                    - 20
                    prizes:
                    - 100
                    - 0
                    - 0
                    rules: worksheet
                - id: equal-prizes
                  title: Equal prizes
                  request:
                    stacks:
                    - 50
                    - 30
                    - 20
                    prizes:
                    - 40
                    - 40
                    - 40
                    rules: worksheet
                - id: zero-pool
                  title: Nothing to win
                  request:
                    stacks:
                    - 50
                    - 30
                    - 20
                    prizes:
                    - 0
                    - 0
                    - 0
                    rules: worksheet
                - id: sit-and-go-bubble
                  title: Nine-player sit-and-go (50/30/20), on the bubble
                  request:
                    stacks:
                    - 5400
                    - 4100
                    - 2600
                    - 1400
                    prizes:
                    - 50
                    - 30
                    - 20
                    rules: tournament
                - id: six-max-bubble
                  title: Six-player sit-and-go (65/35), on the bubble
                  request:
                    stacks:
                    - 4500
                    - 3000
                    - 1500
                    prizes:
                    - 65
                    - 35
                    rules: tournament
                - id: satellite-bubble
                  title: Satellite with five seats, six players left
                  request:
                    stacks:
                    - 42000
                    - 31000
                    - 25000
                    - 12000
                    - 7000
                    - 3000
                    prizes:
                    - 1000
                    - 1000
                    - 1000
                    - 1000
                    - 1000
                    rules: tournament
                - id: wsop-2016-final-table
                  title: 2016 WSOP Main Event, final nine
                  request:
                    stacks:
                    - 74600000
                    - 67925000
                    - 49375000
                    - 43325000
                    - 31600000
                    - 27300000
                    - 26175000
                    - 10175000
                    - 6150000
                    prizes:
                    - 8000000
                    - 4658452
                    - 3451175
                    - 2574808
                    - 1934579
                    - 1463906
                    - 1250000
                    - 1100000
                    - 1000000
                    rules: tournament
        '304':
          description: The reply whose `ETag` was sent in `If-None-Match` holds.
        default:
          $ref: '#/components/responses/Failed'
  /deal:
    post:
      operationId: propose_deals
      tags:
      - tournament
      summary: Share the remaining prizes by ICM, by chips and equally
      description: 'The amounts can be paid: they sum exactly, stay between the lowest
        prize and first plus any bounties, and never give a larger stack less. The
        skill deal ranks by stack times skill instead, and the look-ahead deal counts
        whose blinds are coming.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
            example:
              stacks:
              - 5000
              - 3000
              - 2000
              prizes:
              - 1000
              - 600
              - 400
              set_aside: 100
      responses:
        '200':
          description: Deals that can be paid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealResponse'
              example:
                distributed: 1900.0
                set_aside: 100.0
                set_aside_by_place:
                - 100.0
                players:
                - name: A
                  stack: 5000.0
                  equity: 717.857143
                - name: B
                  stack: 3000.0
                  equity: 625.0
                - name: C
                  stack: 2000.0
                  equity: 557.142857
                deals:
                  icm:
                    amounts:
                    - 717.86
                    - 625.0
                    - 557.14
                    differences_from_icm:
                    - 0.0
                    - 0.0
                    - 0.0
                    assumptions:
                    - 'This is a proposal, not a transaction: it binds nobody until
                      the players and the house agree.'
                    - Nobody gets less than the lowest remaining prize, or more from
                      the prizes than first less its set-aside.
                    - The set-aside is in no amount. It goes to whoever then takes
                      the places that it came from.
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                  chip_chop:
                    amounts:
                    - 750.0
                    - 610.0
                    - 540.0
                    differences_from_icm:
                    - 32.14
                    - -15.0
                    - -17.14
                    assumptions:
                    - 'This is a proposal, not a transaction: it binds nobody until
                      the players and the house agree.'
                    - Nobody gets less than the lowest remaining prize, or more from
                      the prizes than first less its set-aside.
                    - The set-aside is in no amount. It goes to whoever then takes
                      the places that it came from.
                  equal:
                    amounts:
                    - 633.34
                    - 633.33
                    - 633.33
                    differences_from_icm:
                    - -84.52
                    - 8.33
                    - 76.19
                    assumptions:
                    - 'This is a proposal, not a transaction: it binds nobody until
                      the players and the house agree.'
                    - Nobody gets less than the lowest remaining prize, or more from
                      the prizes than first less its set-aside.
                    - The set-aside is in no amount. It goes to whoever then takes
                      the places that it came from.
                assumptions:
                - 'This is a proposal, not a transaction: it binds nobody until the
                  players and the house agree.'
                - Nobody gets less than the lowest remaining prize, or more from the
                  prizes than first less its set-aside.
                - The set-aside is in no amount. It goes to whoever then takes the
                  places that it came from.
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes:
                - code: odd_unit
                  pointer: '#/round_to'
                  detail: 'The equal deal does not divide into units of 0.01. The
                    odd money goes to A, and not to B and C: their claims to it are
                    equal, and a tie goes to the larger stack.'
                  deal: equal
                  players:
                  - 0
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bubble-factors:
    post:
      operationId: tabulate_bubble_factors
      tags:
      - tournament
      summary: Weigh each all-in's risk against its reward
      description: Gives the full matrix for one table, which may sit in a field of
        any size.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BubbleFactorsRequest'
            example:
              stacks:
              - 4000
              - 3500
              - 1500
              - 1000
              prizes:
              - 50
              - 30
              - 20
      responses:
        '200':
          description: Matrices as [hero][villain], in the order of `seats`, with
            null on the diagonal.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BubbleFactorsResponse'
              example:
                seats:
                - 0
                - 1
                - 2
                - 3
                names:
                - A
                - B
                - C
                - D
                bubble_factors:
                - - null
                  - 2.113553
                  - 1.199304
                  - 1.122555
                - - 2.859798
                  - null
                  - 1.237117
                  - 1.139815
                - - 2.169176
                  - 2.101428
                  - null
                  - 1.185414
                - - 1.683882
                  - 1.641257
                  - 1.237814
                  - null
                required_equity:
                - - null
                  - 0.678824
                  - 0.545311
                  - 0.52887
                - - 0.740919
                  - null
                  - 0.552996
                  - 0.53267
                - - 0.684461
                  - 0.677568
                  - null
                  - 0.542421
                - - 0.627405
                  - 0.621392
                  - 0.553135
                  - null
                risk_premium:
                - - null
                  - 0.178824
                  - 0.045311
                  - 0.02887
                - - 0.240919
                  - null
                  - 0.052996
                  - 0.03267
                - - 0.184461
                  - 0.177568
                  - null
                  - 0.042421
                - - 0.127405
                  - 0.121392
                  - 0.053135
                  - null
                assumptions:
                - Each all-in is for the shorter of the two stacks, with no blinds
                  in the pot and no tie.
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /all-in:
    post:
      operationId: price_call
      tags:
      - tournament
      summary: Price one call of an all-in
      description: Counts blinds, antes, unequal stacks, busts, and plain or progressive
        bounties. Other players who are all in make side pots, and hold any two cards
        unless `hands` says otherwise. With `hands`, it also values the call.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AllInRequest'
            example:
              stacks:
              - 4000
              - 3500
              - 1500
              - 1000
              prizes:
              - 50
              - 30
              - 20
              hero: 1
              villain: 0
              posted:
              - 100
              - 200
              - 0
              - 0
      responses:
        '200':
          description: The price of the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AllInResponse'
              example:
                values:
                  fold: 31.260162
                  win: 43.255762
                  tie: 32.04902
                  lose: 0.0
                chips:
                  fold: 3300.0
                  win: 7000.0
                  tie: 3500.0
                  lose: 0.0
                required_equity: 0.722682
                chip_required_equity: 0.471429
                assumptions:
                - Everyone else who can folds. Antes are dead money, and a bet that
                  nobody matched goes back.
                - 'Required equity leaves ties out: it is the chance of winning at
                  which a call breaks even.'
                - A player with no chips takes the lowest place left. Of several,
                  the larger stack before the hand finishes higher and equal ones
                  split; an event's own rules may differ.
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /showdown:
    post:
      operationId: value_showdown
      tags:
      - tournament
      summary: Value an all-in between hands or ranges
      description: Settles side pots, busts and bounties, in chips or by ICM. It is
        exact wherever `/holdem/equity` is. Otherwise it samples, and reports the
        standard error.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowdownRequest'
            example:
              stacks:
              - 1000
              - 3000
              - 5000
              - 4000
              hands:
              - AhAs
              - KdKc
              - 7h6h
              - null
              prizes:
              - 50
              - 30
              - 20
              board: Jh7c2h
      responses:
        '200':
          description: What the all-in is worth to everyone.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShowdownResponse'
              example:
                unit: prizes
                method: exact
                players:
                - name: A
                  value: 12.753498
                  value_before: 10.510684
                  chips: 1541.528239
                  win: 0.513843
                  tie: 0.0
                  bust: 0.486157
                - name: B
                  value: 24.212905
                  value_before: 26.10348
                  chips: 2204.872647
                  win: 0.045404
                  tie: 0.0
                  bust: 0.482835
                - name: C
                  value: 30.599975
                  value_before: 33.247863
                  chips: 5253.599114
                  win: 0.440753
                  tie: 0.0
                  bust: 0.0
                - name: D
                  value: 32.433622
                  value_before: 30.137973
                  chips: 4000.0
                  win: 0.0
                  tie: 0.0
                  bust: 0.0
                outcome_players:
                - 0
                - 1
                - 2
                - 3
                outcomes:
                - probability: 0.471761
                  winners:
                  - 0
                  busted: []
                  stacks:
                  - 3000.0
                  - 4000.0
                  - 2000.0
                  - 4000.0
                  equities:
                  - 24.364302
                  - 28.834943
                  - 17.965812
                  - 28.834943
                - probability: 0.440753
                  winners:
                  - 2
                  busted:
                  - 0
                  - 1
                  stacks:
                  - 0.0
                  - 0.0
                  - 9000.0
                  - 4000.0
                  equities:
                  - 0.0
                  - 20.0
                  - 43.846154
                  - 36.153846
                - probability: 0.045404
                  winners:
                  - 1
                  busted:
                  - 0
                  stacks:
                  - 0.0
                  - 7000.0
                  - 2000.0
                  - 4000.0
                  equities:
                  - 0.0
                  - 39.52603
                  - 27.094017
                  - 33.379953
                - probability: 0.042082
                  winners:
                  - 0
                  busted:
                  - 1
                  stacks:
                  - 3000.0
                  - 0.0
                  - 6000.0
                  - 4000.0
                  equities:
                  - 29.92674
                  - 0.0
                  - 37.282051
                  - 32.791209
                assumptions:
                - Every player whose hand is given is all in. Each pot goes to the
                  best hand that paid into it.
                - A deal is as likely as the product of its hands' weights, and no
                  card is dealt twice.
                - The others have folded, and nothing is known of their cards.
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - A player with no chips takes the lowest place left. Of several,
                  the larger stack before the hand finishes higher and equal ones
                  split; an event's own rules may differ.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /estimate-field:
    post:
      operationId: estimate_field
      tags:
      - tournament
      summary: Estimate the stacks that are not known
      description: Needs only the known stacks, the number of players left and the
        total chips.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EstimateFieldRequest'
            example:
              stacks:
              - 52000
              - 31000
              - 12000
              players_left: 6
              total_chips: 180000
      responses:
        '200':
          description: A whole field, ready to be valued.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EstimateFieldResponse'
              example:
                stacks:
                - 52000.0
                - 31000.0
                - 12000.0
                - 46766.497165
                - 24936.760898
                - 13296.741937
                top_of_list: false
                assumptions:
                - The known stacks are taken for one table's or one player's, so others
                  may be larger. Those hold the missing chips, and are spread log-normally
                  with a deviation of 0.65.
                - The stacks after the known ones are an estimate, not a count.
                - It is least accurate near a bubble or a pay jump, where the shortest
                  stacks matter most.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /payouts:
    post:
      operationId: build_payouts
      tags:
      - tournament
      summary: Build a payout table
      description: Gives round amounts that never rise, keep to the minimum and sum
        exactly to the pool, in tiers that grow unless the constraints flatten the
        table. While the same places are paid, another entry lowers no prize. Constraints
        that cannot all be met are refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PayoutsRequest'
            example:
              prize_pool: 4500
              entrants: 45
      responses:
        '200':
          description: A payout table that sums to the pool.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayoutsResponse'
              example:
                prizes:
                - 1490.0
                - 940.0
                - 660.0
                - 490.0
                - 375.0
                - 300.0
                - 245.0
                tiers:
                - first_place: 1
                  last_place: 1
                  amount: 1490.0
                - first_place: 2
                  last_place: 2
                  amount: 940.0
                - first_place: 3
                  last_place: 3
                  amount: 660.0
                - first_place: 4
                  last_place: 4
                  amount: 490.0
                - first_place: 5
                  last_place: 5
                  amount: 375.0
                - first_place: 6
                  last_place: 6
                  amount: 300.0
                - first_place: 7
                  last_place: 7
                  amount: 245.0
                prize_pool: 4500.0
                overlay: 0.0
                assumptions:
                - The pool is what is paid out, after fees, bounties and any other
                  deduction.
                - 'The defaults follow common practice, not a rule: about 15% paid,
                  on a power curve.'
                - Tiers after the final table fit tables of 9.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /import:
    post:
      operationId: import_text
      tags:
      - tournament
      summary: Read stacks or prizes from pasted text or a file
      description: Takes payout lists, chip counts, seat lists, tournament summaries
        and HoldemResources files. A line that is not used is always reported. A line
        that may be a title or a player is refused as `title_or_player`, until `title_lines`
        or `player_lines` says which. The text may be up to 8,388,608 bytes.
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
            example: '1st $1,234.50

              2nd $800

              3rd-5th $250

              '
          application/json:
            schema:
              type: string
              description: The text as a JSON string.
            example: '1st $1,234.50

              2nd $800

              3rd-5th $250

              '
          application/octet-stream:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
              format: binary
            example: '1st $1,234.50

              2nd $800

              3rd-5th $250

              '
      parameters:
      - name: kind
        in: query
        description: 'What the text holds. Default: what it looks like.'
        schema:
          type: string
          enum:
          - stacks
          - prizes
      - name: decimal_mark
        in: query
        description: 'The decimal mark. Default: what the numbers show.'
        schema:
          type: string
          enum:
          - .
          - ','
      - name: title_lines
        in: query
        description: The lines that are titles or remarks, and are left out. Count
          from 1, as in `1,2`.
        schema: &id001
          type: string
          pattern: ^( *[0-9]+ *(, *[0-9]+ *)*)?$
      - name: player_lines
        in: query
        description: The lines that are players, whatever they look like. Count from
          1, as in `1,2`.
        schema: *id001
      - name: structure
        in: query
        description: Which of a file's several prize structures to read, from 1.
        schema:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 101000
          - type: string
            pattern: ^[0-9]+$
      responses:
        '200':
          description: The figures that were found, named as other requests take them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResponse'
              example:
                format: payouts
                prizes:
                - 1234.5
                - 800.0
                - 250.0
                - 250.0
                - 250.0
                assumptions:
                - The format was told from the text. Check the numbers before money
                  rests on them.
                - An amount beside a range of places is paid to each of them.
                - Stacks and bounties are as the text gives them. Some rooms show
                  only a bounty's cash part.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /import/numbers:
    post:
      operationId: read_numbers
      tags:
      - tournament
      summary: Read numbers as people type them
      description: Reads the fields of a form as pasted numbers are read. A text that
        cannot be read gets a note, and an ambiguous one also gets both readings,
        so that a form can ask.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NumbersRequest'
            example:
              texts:
              - $1,000
              - 20k
              - 50%
              - '5.000'
      responses:
        '200':
          description: A value or a doubt for each text.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NumbersResponse'
              example:
                numbers:
                - value: '1000'
                  is_percentage: false
                  readings: []
                - value: '20000'
                  is_percentage: false
                  readings: []
                - value: '50'
                  is_percentage: true
                  readings: []
                - value: null
                  is_percentage: false
                  readings:
                  - '5.000'
                  - '5000'
                assumptions:
                - A number that shows its own decimal mark is read by it, whatever
                  the others use.
                - A comma before exactly three digits marks thousands, unless a decimal
                  comma is in use.
                notes:
                - code: ambiguous_number
                  pointer: '#/texts/3'
                  detail: '''5.000'' could be 5.000 or 5000. Set decimal_mark to choose.'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /holdem/equity:
    post:
      operationId: value_hands
      tags:
      - holdem
      summary: Find the equity of hands and ranges
      description: Exact for known hands, for any heads-up spot without dead cards,
        and wherever else that is affordable. Otherwise it samples, and reports the
        standard error.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldemEquityRequest'
            example:
              hands:
              - AhKh
              - QQ+,AKs,76s:0.5
              board: Jh7h2c
      responses:
        '200':
          description: Each player's share of the pot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemEquityResponse'
              example:
                method: exact
                players:
                - equity: 0.517631
                  win: 0.461157
                  tie: 0.112948
                  combinations: 1
                - equity: 0.482369
                  win: 0.425895
                  tie: 0.112948
                  combinations: 18
                assumptions:
                - Every hand is shown down for one pot, with no further betting and
                  no side pots.
                - A deal is as likely as the product of its hands' weights, and no
                  card is dealt twice.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /holdem/outs:
    post:
      operationId: count_outs
      tags:
      - holdem
      summary: Find the chance of hitting a draw
      description: Exact, and not by the rule of 2 and 4.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutsRequest'
            example:
              outs: 9
              street: flop
      responses:
        '200':
          description: The chances of hitting one draw.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutsResponse'
              example:
                next_card: 0.191489
                by_river: 0.349676
                assumptions:
                - 'Only your two cards and the board are seen: that leaves 47 on the
                  flop, 46 on the turn.'
                - This is the chance of hitting an out, not of winning. Backdoor draws
                  are not counted.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
    get:
      operationId: chart_outs
      tags:
      - holdem
      summary: Get the chart of outs
      description: The chance of hitting from the flop and from the turn, for each
        number of outs.
      responses:
        '200':
          description: The chances of hitting, by outs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutsChartResponse'
              example:
                chart:
                - outs: 1
                  flop:
                    next_card: 0.021277
                    by_river: 0.042553
                  turn:
                    next_card: 0.021739
                    by_river: 0.021739
                - outs: 2
                  flop:
                    next_card: 0.042553
                    by_river: 0.084181
                  turn:
                    next_card: 0.043478
                    by_river: 0.043478
                - outs: 3
                  flop:
                    next_card: 0.06383
                    by_river: 0.124884
                  turn:
                    next_card: 0.065217
                    by_river: 0.065217
                assumptions:
                - 'Only your two cards and the board are seen: that leaves 47 on the
                  flop, 46 on the turn.'
                - This is the chance of hitting an out, not of winning. Backdoor draws
                  are not counted.
                notes: []
        '304':
          description: The reply whose `ETag` was sent in `If-None-Match` holds.
        default:
          $ref: '#/components/responses/Failed'
  /holdem/preflop-table:
    get:
      operationId: get_preflop_table
      tags:
      - holdem
      summary: Get the exact heads-up preflop table
      description: For a range against a range, weigh each equity by its `pairs`.
      responses:
        '200':
          description: Each class of hands against each.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreflopTableResponse'
              example:
                hands:
                - AA
                - AKs
                - AQs
                equity:
                - - 0.5
                  - 0.878595
                  - 0.874609
                - - 0.121405
                  - 0.5
                  - 0.712772
                - - 0.125391
                  - 0.287228
                  - 0.5
                pairs:
                - - 6
                  - 12
                  - 12
                - - 12
                  - 12
                  - 12
                - - 12
                  - 12
                  - 12
                assumptions:
                - Two hands are all in before the flop, and each of the 1,712,304
                  boards is counted.
                - Each figure is the mean over the pairs of hands that share no card.
                  No other card is seen.
                notes: []
        '304':
          description: The reply whose `ETag` was sent in `If-None-Match` holds.
        default:
          $ref: '#/components/responses/Failed'
  /holdem/starting-hands:
    get:
      operationId: list_starting_hands
      tags:
      - holdem
      summary: Get Chen scores and six-max opening ranges
      description: Each seat opens all that the seat before it does.
      responses:
        '200':
          description: Scores and opening ranges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartingHandsResponse'
              example:
                chen:
                  AA: 20
                  AKs: 12
                  AQs: 11
                opening:
                  UTG:
                    share: 0.125189
                    range: 22+,ATs+,KTs+,QTs+,JTs,AJo+,KQo
                    hands:
                      AA:
                        frequency: 1.0
                      AKs:
                        frequency: 1.0
                      AQs:
                        frequency: 1.0
                  HJ:
                    share: 0.173454
                    range: 22+,A2s+,KTs+,QTs+,JTs,T9s,98s,ATo+,KJo+
                    hands:
                      AA:
                        frequency: 1.0
                      AKs:
                        frequency: 1.0
                      AQs:
                        frequency: 1.0
                  CO:
                    share: 0.230769
                    range: 22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,65s,54s,ATo+,KTo+,QTo+,JTo
                    hands:
                      AA:
                        frequency: 1.0
                      AKs:
                        frequency: 1.0
                      AQs:
                        frequency: 1.0
                  BTN:
                    share: 0.390649
                    range: 22+,A2s+,K2s+,Q7s+,J7s+,T7s+,97s+,86s+,75s+,64s+,54s,A2o+,K9o+,Q9o+,J9o+,T9o
                    hands:
                      AA:
                        frequency: 1.0
                      AKs:
                        frequency: 1.0
                      AQs:
                        frequency: 1.0
                  SB:
                    share: 0.390649
                    range: 22+,A2s+,K2s+,Q7s+,J7s+,T7s+,97s+,86s+,75s+,64s+,54s,A2o+,K9o+,Q9o+,J9o+,T9o
                    hands:
                      AA:
                        frequency: 1.0
                      AKs:
                        frequency: 1.0
                      AQs:
                        frequency: 1.0
                assumptions:
                - The opening ranges are a simplification, chosen to be remembered.
                  They are not a solution.
                - They are for raising first in, in a six-handed cash game about 100
                  big blinds deep.
                - The Chen score is a rule of thumb, made for full tables of limit
                  hold'em.
                notes: []
        '304':
          description: The reply whose `ETag` was sent in `If-None-Match` holds.
        default:
          $ref: '#/components/responses/Failed'
  /preflop/solve:
    post:
      operationId: solve_preflop
      tags:
      - preflop
      summary: Solve the whole game before the flop
      description: Finds an equilibrium with limps, raises, calls and all-ins, in
        chips or by ICM, with or without bounties. A pot that sees a flop is played
        on. The exploitability is measured on the returned strategies. Nine seats
        take several seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreflopRequest'
            example:
              stacks:
              - 6
              - 6
              hands: false
              min_reach: 0.1
      responses:
        '200':
          description: Every seat's value, and the decisions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreflopResponse'
              example:
                unit: chips
                exploitability: 0.000456
                converged: true
                seats:
                - position: SB
                  value: 6.043102
                  exploitability: 0.000456
                - position: BB
                  value: 5.956898
                  exploitability: 0.000306
                tree_size: 6
                decisions:
                - line: []
                  seat: 0
                  reach: 1.0
                  pot: 1.5
                  to_call: 0.5
                  actions:
                  - action: fold
                    share: 0.259757
                    range: 93s:0.063,92s:0.208,82s-83s,72s-73s,62s-63s,52s,43s:0.848,42s,32s,J3o:0.081,J2o:0.72,T5o:0.18,T4o:0.683,T2o-T3o,95o:0.612,92o-94o,86o:0.055,82o-85o,72o-75o,62o+,52o+,42o+,32o
                  - action: call
                    share: 0.129339
                    range: 99+,88:0.981,77:0.777,66:0.706,55:0.349,J7s:0.111,J6s:0.039,T9s:0.65,T8s:0.547,T7s:0.12,T3s:0.14,T2s,94s,93s:0.937,92s:0.792,84s:0.457,J6o:0.156,J4o-J5o,J3o:0.919,J2o:0.28,T9o:0.12,T6o,T5o:0.82,T4o:0.317,96o,95o:0.388,86o:0.892,76o:0.061
                  - action: raise 2
                    share: 0.00072
                    range: AKs:0.087,JTs:0.015,98s:0.073,53s:0.064
                  - action: all-in
                    share: 0.610185
                    range: 88:0.019,77:0.223,66:0.294,55:0.651,22-44,AKs:0.913,A2s-AQs,K2s+,Q2s+,JTs:0.985,J8s-J9s,J7s:0.889,J6s:0.961,J2s-J5s,T9s:0.35,T8s:0.453,T7s:0.88,T4s-T6s,T3s:0.86,98s:0.927,95s-97s,85s+,84s:0.543,74s+,64s+,54s,53s:0.936,43s:0.152,A2o+,K2o+,Q2o+,J7o+,J6o:0.844,T9o:0.88,T7o-T8o,97o+,87o,86o:0.054,76o:0.939
                  held:
                    fold: 93s:0.063,92s:0.208,82s-83s,72s-73s,62s-63s,52s,43s:0.848,42s,32s,J3o:0.081,J2o:0.72,T5o:0.18,T4o:0.683,T2o-T3o,95o:0.612,92o-94o,86o:0.055,82o-85o,72o-75o,62o+,52o+,42o+,32o
                    call: 99+,88:0.981,77:0.777,66:0.706,55:0.349,J7s:0.111,J6s:0.039,T9s:0.65,T8s:0.547,T7s:0.12,T3s:0.14,T2s,94s,93s:0.937,92s:0.792,84s:0.457,J6o:0.156,J4o-J5o,J3o:0.919,J2o:0.28,T9o:0.12,T6o,T5o:0.82,T4o:0.317,96o,95o:0.388,86o:0.892,76o:0.061
                    raise 2: AKs:0.087,JTs:0.015,98s:0.073,53s:0.064
                    all-in: 88:0.019,77:0.223,66:0.294,55:0.651,22-44,AKs:0.913,A2s-AQs,K2s+,Q2s+,JTs:0.985,J8s-J9s,J7s:0.889,J6s:0.961,J2s-J5s,T9s:0.35,T8s:0.453,T7s:0.88,T4s-T6s,T3s:0.86,98s:0.927,95s-97s,85s+,84s:0.543,74s+,64s+,54s,53s:0.936,43s:0.152,A2o+,K2o+,Q2o+,J7o+,J6o:0.844,T9o:0.88,T7o-T8o,97o+,87o,86o:0.054,76o:0.939
                  next_lines:
                    call:
                    - call
                    raise 2:
                    - raise 2
                    all-in:
                    - all-in
                - line:
                  - call
                  seat: 1
                  reach: 0.129339
                  pot: 2.0
                  to_call: 0.0
                  actions:
                  - action: check
                    share: 0.47883
                    range: KK:0.059,QQ:0.154,JJ:0.74,22-TT,AJs:0.246,A6s:0.919,K6s:0.079,Q6s:0.823,Q5s:0.083,J8s+,J7s:0.835,J4s-J6s,J3s:0.735,J2s:0.157,T9s:0.06,T8s:0.138,T7s:0.12,T4s-T6s,T3s:0.44,T2s:0.076,96s,95s:0.892,94s:0.224,93s:0.082,92s:0.073,86s:0.081,85s:0.072,84s:0.07,83s:0.068,82s:0.057,76s:0.924,75s:0.902,74s:0.922,73s:0.863,72s,62s+,52s+,42s+,32s,AJo:0.944,A6o:0.917,K6o:0.07,Q6o:0.815,Q5o:0.094,J8o+,J7o:0.852,J4o-J6o,J3o:0.417,J2o:0.131,T9o:0.061,T8o:0.078,T7o:0.079,T4o-T6o,T3o:0.768,T2o:0.493,98o:0.054,97o:0.052,94o-96o,93o:0.873,92o:0.896,87o:0.052,86o:0.891,85o:0.476,84o:0.694,83o:0.728,82o:0.186,72o+,62o+,52o+,42o+,32o
                  - action: all-in
                    share: 0.52117
                    range: AA,KK:0.941,QQ:0.846,JJ:0.26,AQs+,AJs:0.754,A7s-ATs,A6s:0.081,A2s-A5s,K7s+,K6s:0.921,K2s-K5s,Q7s+,Q6s:0.177,Q5s:0.917,Q2s-Q4s,J7s:0.165,J3s:0.265,J2s:0.843,T9s:0.94,T8s:0.862,T7s:0.88,T3s:0.56,T2s:0.924,97s+,95s:0.108,94s:0.776,93s:0.918,92s:0.927,87s,86s:0.919,85s:0.928,84s:0.93,83s:0.932,82s:0.943,76s:0.076,75s:0.098,74s:0.078,73s:0.137,AQo+,AJo:0.056,A7o-ATo,A6o:0.083,A2o-A5o,K7o+,K6o:0.93,K2o-K5o,Q7o+,Q6o:0.185,Q5o:0.906,Q2o-Q4o,J7o:0.148,J3o:0.583,J2o:0.869,T9o:0.939,T8o:0.922,T7o:0.921,T3o:0.232,T2o:0.507,98o:0.946,97o:0.948,93o:0.127,92o:0.104,87o:0.948,86o:0.109,85o:0.524,84o:0.306,83o:0.272,82o:0.814
                  held:
                    check: KK:0.059,QQ:0.154,JJ:0.74,22-TT,AJs:0.246,A6s:0.919,K6s:0.079,Q6s:0.823,Q5s:0.083,J8s+,J7s:0.835,J4s-J6s,J3s:0.735,J2s:0.157,T9s:0.06,T8s:0.138,T7s:0.12,T4s-T6s,T3s:0.44,T2s:0.076,96s,95s:0.892,94s:0.224,93s:0.082,92s:0.073,86s:0.081,85s:0.072,84s:0.07,83s:0.068,82s:0.057,76s:0.924,75s:0.902,74s:0.922,73s:0.863,72s,62s+,52s+,42s+,32s,AJo:0.944,A6o:0.917,K6o:0.07,Q6o:0.815,Q5o:0.094,J8o+,J7o:0.852,J4o-J6o,J3o:0.417,J2o:0.131,T9o:0.061,T8o:0.078,T7o:0.079,T4o-T6o,T3o:0.768,T2o:0.493,98o:0.054,97o:0.052,94o-96o,93o:0.873,92o:0.896,87o:0.052,86o:0.891,85o:0.476,84o:0.694,83o:0.728,82o:0.186,72o+,62o+,52o+,42o+,32o
                    all-in: AA,KK:0.941,QQ:0.846,JJ:0.26,AQs+,AJs:0.754,A7s-ATs,A6s:0.081,A2s-A5s,K7s+,K6s:0.921,K2s-K5s,Q7s+,Q6s:0.177,Q5s:0.917,Q2s-Q4s,J7s:0.165,J3s:0.265,J2s:0.843,T9s:0.94,T8s:0.862,T7s:0.88,T3s:0.56,T2s:0.924,97s+,95s:0.108,94s:0.776,93s:0.918,92s:0.927,87s,86s:0.919,85s:0.928,84s:0.93,83s:0.932,82s:0.943,76s:0.076,75s:0.098,74s:0.078,73s:0.137,AQo+,AJo:0.056,A7o-ATo,A6o:0.083,A2o-A5o,K7o+,K6o:0.93,K2o-K5o,Q7o+,Q6o:0.185,Q5o:0.906,Q2o-Q4o,J7o:0.148,J3o:0.583,J2o:0.869,T9o:0.939,T8o:0.922,T7o:0.921,T3o:0.232,T2o:0.507,98o:0.946,97o:0.948,93o:0.127,92o:0.104,87o:0.948,86o:0.109,85o:0.524,84o:0.306,83o:0.272,82o:0.814
                  next_lines:
                    all-in:
                    - call
                    - all-in
                - line:
                  - all-in
                  seat: 1
                  reach: 0.610185
                  pot: 7.0
                  to_call: 5.0
                  actions:
                  - action: fold
                    share: 0.440881
                    range: J3s:0.888,J2s,T2s-T5s,96s:0.055,92s-95s,82s-85s,72s-75s,62s+,52s+,42s+,32s,Q3o:0.338,Q2o,J2o-J6o,T2o-T7o,98o:0.065,92o-97o,82o+,72o+,62o+,52o+,42o+,32o
                  - action: call
                    share: 0.559119
                    range: 22+,A2s+,K2s+,Q2s+,J4s+,J3s:0.112,T6s+,97s+,96s:0.945,86s+,76s,A2o+,K2o+,Q4o+,Q3o:0.662,J7o+,T8o+,98o:0.935
                  held:
                    fold: J3s:0.888,J2s,T2s-T5s,96s:0.055,92s-95s,82s-85s,72s-75s,62s+,52s+,42s+,32s,Q3o:0.338,Q2o,J2o-J6o,T2o-T7o,98o:0.065,92o-97o,82o+,72o+,62o+,52o+,42o+,32o
                    call: 22+,A2s+,K2s+,Q2s+,J4s+,J3s:0.112,T6s+,97s+,96s:0.945,86s+,76s,A2o+,K2o+,Q4o+,Q3o:0.662,J7o+,T8o+,98o:0.935
                  next_lines: {}
                assumptions:
                - Only this hand counts, and everyone keeps to the tree's actions
                  and plays the equilibrium.
                - A pot holds three to five players, and the rest then fold. Over
                  three are valued roughly.
                - A pot with chips behind is played on in two rounds of betting, with
                  hands in buckets. That is the largest error, and it grows with the
                  stacks.
                - The exploitability is within this model, with the play after the
                  flop held as it is.
                - The rarer a decision is, the rougher its ranges are.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /preflop/judge:
    post:
      operationId: judge_preflop_action
      tags:
      - preflop
      summary: Judge one action before the flop
      description: Solves only the part of the game that one decision needs, with
        the sizes that were played, in about half a second. A line that the equilibrium
        never takes is judged too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeRequest'
            example:
              stacks:
              - 6
              - 6
              line:
              - raise 2
              hand: AA
              action: fold
      responses:
        '200':
          description: What one action cost, and the solution that says so.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerdictResponse'
              example:
                unit: chips
                action: fold
                best: all-in
                gains:
                  fold: 0.0
                  call: 4.192752
                  all-in: 5.178335
                loss: 5.178335
                loss_big_blinds: 5.178335
                big_blind_worth: 1.0
                model_error: 1.255667
                is_mistake: true
                assumed_ranges:
                - seat: 0
                  action: raise 2
                  share: 0.661538
                  range: 22+,A2s+,K2s+,Q2s+,J2s+,T4s+,T3s:0.9,95s+,94s:0.53,85s+,84s:0.71,75s+,74s:0.92,64s+,54s,A2o+,K2o+,Q4o+,J6o+,T7o+,T6o:0.8,97o+,96o:0.87,87o,86o:0.91,76o
                assumptions:
                - A decision is solved for its own table, with the sizes that were
                  played and the likeliest ways for the hand to go on. The others
                  are taken to play the equilibrium.
                - Against real opponents another play may have been better.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /push-fold/solve:
    post:
      operationId: solve_push_fold
      tags:
      - push-fold
      summary: Solve a push/fold spot
      description: Finds a Nash equilibrium for any stacks, in chips, with a bubble
        factor or by full ICM, with or without bounties and overcalls. The exploitability
        is measured on the returned strategies.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
            example:
              stacks:
              - 10
              - 10
      responses:
        '200':
          description: Every seat's strategy.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushFoldResponse'
              example:
                unit: chips
                exploitability: 0.0
                converged: true
                seats:
                - position: SB
                  value: 9.954629
                  push:
                    share: 0.582821
                    range: 22+,A2s+,K2s+,Q2s+,J3s+,T4s+,95s+,84s+,74s+,64s+,53s+,43s:0.705,A2o+,K2o+,Q7o+,J8o+,T8o+,97o+,87o,76o
                    hands:
                      AA:
                        frequency: 1.0
                        gain: 3.477862
                      AKs:
                        frequency: 1.0
                        gain: 2.277044
                      AQs:
                        frequency: 1.0
                        gain: 2.089171
                  calls: []
                  overcalls: []
                - position: BB
                  value: 10.045371
                  push: null
                  calls:
                  - share: 0.373761
                    range: 22+,A2s+,K2s+,Q7s+,Q6s:0.402,J8s+,T9s,A2o+,K5o+,Q9o+,JTo
                    hands:
                      AA:
                        frequency: 1.0
                        gain: 7.923655
                      AKs:
                        frequency: 1.0
                        gain: 4.324904
                      AQs:
                        frequency: 1.0
                        gain: 3.915425
                    against: 0
                  overcalls: []
                assumptions:
                - The first player pushes or folds, and the other calls or folds.
                  Nobody limps.
                - Card removal holds between the pusher and each player behind. Earlier
                  folds say nothing.
                - Only this hand counts, and the others play the equilibrium too.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /push-fold/chart:
    post:
      operationId: get_push_fold_chart
      tags:
      - push-fold
      summary: Look up a push/fold chart
      description: The reply is that of `/push-fold/solve` for equal stacks, solved
        beforehand.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChartRequest'
            example:
              table_size: 2
              stack: 7.5
      responses:
        '200':
          description: Every seat's strategy.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushFoldResponse'
              example:
                unit: chips
                exploitability: 0.0
                converged: true
                seats:
                - position: SB
                  value: 7.50623
                  push:
                    share: 0.644042
                    range: 22+,A2s+,K2s+,Q2s+,J2s+,T3s+,95s+,84s+,74s+,64s+,53s+,43s,A2o+,K2o+,Q3o+,J7o+,T7o+,97o+,87o,76o
                    hands:
                      AA:
                        frequency: 1.0
                        gain: 3.332281
                      AKs:
                        frequency: 1.0
                        gain: 2.174788
                      AQs:
                        frequency: 1.0
                        gain: 2.017417
                  calls: []
                  overcalls: []
                - position: BB
                  value: 7.49377
                  push: null
                  calls:
                  - share: 0.466063
                    range: 22+,A2s+,K2s+,Q3s+,J7s+,T8s+,98s,A2o+,K2o+,Q7o+,J8o+,T9o
                    hands:
                      AA:
                        frequency: 1.0
                        gain: 6.223106
                      AKs:
                        frequency: 1.0
                        gain: 3.522109
                      AQs:
                        frequency: 1.0
                        gain: 3.293713
                    against: 0
                  overcalls: []
                assumptions:
                - 'All stacks are equal before posting, and chips count at face value:
                  no ICM and no bounties.'
                - The first player pushes or folds, and the other calls or folds.
                  Nobody limps.
                - Card removal holds between the pusher and each player behind. Earlier
                  folds say nothing.
                - Only this hand counts, and the others play the equilibrium too.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /push-fold/charts:
    get:
      operationId: list_push_fold_charts
      tags:
      - push-fold
      summary: Get every push/fold chart
      description: Two, six and nine seats, with and without an ante, from 1 to 20
        big blinds.
      responses:
        '200':
          description: Every chart.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChartsResponse'
              example:
                charts:
                - table_size: 2
                  big_blind_ante: 0
                  stack: 1.0
                  seats:
                  - position: SB
                    push:
                      share: 1.0
                      range: random
                    calls: []
                    overcalls: []
                  - position: BB
                    push: null
                    calls:
                    - share: 1.0
                      range: random
                      against: 0
                    overcalls: []
                - table_size: 2
                  big_blind_ante: 0
                  stack: 1.5
                  seats:
                  - position: SB
                    push:
                      share: 0.9819
                      range: 22+,A2s+,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,A2o+,K2o+,Q2o+,J2o+,T2o+,92o+,82o+,72o+,62o+,52o+,43o
                    calls: []
                    overcalls: []
                  - position: BB
                    push: null
                    calls:
                    - share: 1.0
                      range: random
                      against: 0
                    overcalls: []
                - table_size: 2
                  big_blind_ante: 0
                  stack: 2.0
                  seats:
                  - position: SB
                    push:
                      share: 0.894419
                      range: 22+,A2s+,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,43s,A2o+,K2o+,Q2o+,J2o+,T2o+,92o+,84o+,74o+,64o+,54o
                    calls: []
                    overcalls: []
                  - position: BB
                    push: null
                    calls:
                    - share: 1.0
                      range: random
                      against: 0
                    overcalls: []
                assumptions:
                - 'All stacks are equal before posting, and chips count at face value:
                  no ICM and no bounties.'
                - Each seat goes all in or folds. Nobody limps, and once three are
                  in by choice the rest fold.
                - Side pots are played, and a seat that is all in from its forced
                  bets is in every showdown.
                - Card removal holds among the players who go in, and earlier folds
                  make high cards likelier in later hands. What folds say about the
                  board is left out.
                - Three-way equities between ranges are off by about 0.001. Dealt
                  with a real deck, a seat can gain under 0.01 big blinds a hand,
                  or 0.02 where one is all in from its forced bets.
                - A seat's value is off by about 0.01 big blinds, or by more with
                  large bounties.
                - Only this hand counts, and the others play the equilibrium too.
                notes: []
        '304':
          description: The reply whose `ETag` was sent in `If-None-Match` holds.
        default:
          $ref: '#/components/responses/Failed'
  /push-fold/reshove:
    post:
      operationId: solve_reshove
      tags:
      - push-fold
      summary: Solve an all-in over an open raise
      description: Takes equal stacks in big blinds, or a real table with ICM and
        bounties. Unless it is given, the opening range is solved too, which takes
        up to a few seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReshoveRequest'
            example:
              table_size: 9
              stack: 15
              opener: 6
              hero: 8
              open_range: 40%
      responses:
        '200':
          description: The three ranges. Without `stacks`, a chip is a big blind.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReshoveResponse'
              example:
                unit: chips
                exploitability: 1.0e-06
                converged: true
                open_size: 2.2
                open:
                  share: 0.402715
                  range: 22+,A2s+,K2s+,Q8s+,J8s+,T7s+,96s+,86s+,75s+,65s,54s,A2o+,KTo+,Q9o+,J9o+,T8o+,97o+
                  hands:
                    AA:
                      frequency: 1.0
                    AKs:
                      frequency: 1.0
                    AQs:
                      frequency: 1.0
                reshove:
                  share: 0.293848
                  range: 22+,A2s+,K7s+,K6s:0.251,Q9s+,Q8s:0.66,J8s+,T8s+,98s,87s,76s,A2o+,KTo+,QJo
                  hands:
                    AA:
                      frequency: 1.0
                      gain: 8.275104
                    AKs:
                      frequency: 1.0
                      gain: 4.844264
                    AQs:
                      frequency: 1.0
                      gain: 4.282041
                call:
                  share: 0.246881
                  range: 22+,A2s+,K9s+,QTs+,Q9s:0.118,JTs,A4o+,A3o:0.985,KTo+,QJo:0.422
                  hands:
                    AA:
                      frequency: 1.0
                      gain: 13.191201
                    AKs:
                      frequency: 1.0
                      gain: 7.008098
                    AQs:
                      frequency: 1.0
                      gain: 6.178295
                assumptions:
                - The opener's range is fixed. The reshove and the opener's call are
                  solved together.
                - Everyone else folds, which makes a reshove from an early seat look
                  too good.
                - The hero goes all in or folds. A flat call, which the big blind
                  often prefers, is left out.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /history/read:
    post:
      operationId: read_history
      tags:
      - history
      summary: Read the hands of a tournament's hand history
      description: Takes no-limit hold'em tournament hands in English from CoinPoker,
        GGPoker, Ignition, Winamax, Winning, PokerStars, partypoker, 888poker, iPoker,
        Betclic, PokerNow, Open Hand History, PHH. Each hand is replayed, and one
        that fails a check is listed in `skipped`, as is all other text but a tournament's
        summary. The service takes up to 4,000,000 characters.
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
          application/json:
            schema:
              type: string
              description: The text as a JSON string.
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
          application/octet-stream:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
              format: binary
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
      parameters: []
      responses:
        '200':
          description: The hands of a history, and whatever else was in it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryResponse'
              example:
                hands:
                - id: '102'
                  line: 1
                  room: PokerStars
                  tournament: '7'
                  table: 7 1
                  time: '2025-03-01 21:00:30'
                  names:
                  - Bo
                  - Ann
                  seat_numbers:
                  - 2
                  - 1
                  stacks:
                  - 1900.0
                  - 2000.0
                  small_blind: 100.0
                  big_blind: 200.0
                  ante: 0.0
                  big_blind_ante: 0.0
                  antes:
                  - 0.0
                  - 0.0
                  posted:
                  - 100.0
                  - 200.0
                  hero: 1
                  cards:
                  - QsQh
                  - KdKc
                  board: 2c7dQd9s3h
                  actions:
                  - seat: 0
                    street: preflop
                    action: raise
                    amount: 1800.0
                    all_in: true
                  - seat: 1
                    street: preflop
                    action: call
                    amount: 1700.0
                    all_in: false
                  final_stacks:
                  - 3800.0
                  - 100.0
                skipped: []
                assumptions:
                - Each hand was replayed, and its chips, betting, cards and summary
                  agree.
                - A hand of hold'em that names no betting limit is taken for no-limit.
                - Bounties are as written. PokerStars and Winamax write the whole
                  bounty, and not only its cash part. A mystery bounty is drawn at
                  random, so it is not the amount written.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /history/review:
    post:
      operationId: review_history
      tags:
      - history
      summary: Review a player's decisions before the flop, and their luck
      description: Takes a hand history, or a zip archive of histories and tournament
        summaries. Judges each of the hero's decisions before the flop in about half
        a second, groups the mistakes into leaks, and values each all-in as it stood
        and as it fell. The service takes up to 1,000 hands at a time, or 30,000 if
        the verdicts are left for later.
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
          application/json:
            schema:
              type: string
              description: The text as a JSON string.
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
          application/octet-stream:
            schema:
              type: string
              description: Text in UTF-8, UTF-16, Windows-1252 or a declared charset.
              format: binary
            example: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No Limit
              - Level V (100/200) - 2025/03/01 21:00:30 ET

              Table ''7 1'' 6-max Seat #2 is the button

              Seat 1: Ann (2000 in chips)

              Seat 2: Bo (1900 in chips)

              Bo: posts small blind 100

              Ann: posts big blind 200

              *** HOLE CARDS ***

              Dealt to Ann [Kd Kc]

              Bo: raises 1700 to 1900 and is all-in

              Ann: calls 1700

              *** FLOP *** [2c 7d Qd]

              *** TURN *** [2c 7d Qd] [9s]

              *** RIVER *** [2c 7d Qd 9s] [3h]

              *** SHOW DOWN ***

              Ann: shows [Kd Kc] (a pair of Kings)

              Bo: shows [Qs Qh] (three of a kind, Queens)

              Bo collected 3800 from pot

              *** SUMMARY ***

              Total pot 3800 | Rake 0

              '
      parameters:
      - name: prizes
        in: query
        description: 'The prizes from first place down. Default: a summary''s, or
          else chips. For example, `50,30,20`.'
        schema:
          type: string
          pattern: ^ *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+) *(?:, *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)
            *)*$
      - name: players_left
        in: query
        description: If other tables were playing, all who were left at the first
          hand.
        schema:
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
      - name: total_chips
        in: query
        description: With that, all the chips in play.
        schema:
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      - name: bounty
        in: query
        description: 'The whole bounty on every head, or 0 to leave them out. Default:
          as the history shows.'
        schema:
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not:
              exclusiveMinimum: 0
              exclusiveMaximum: 1.0e-100
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      - name: bounty_cash_share
        in: query
        description: 'The part of a bounty that is paid at once. Default: what the
          history''s format implies.'
        schema:
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      - name: unknown_bounties
        in: query
        description: 'Where bounties cannot be valued: give no verdict and ask, or
          judge without them. Default: `ask`.'
        schema:
          type: string
          enum:
          - ask
          - leave_out
      - name: hero
        in: query
        description: 'Whom to review. Default: who was dealt the cards.'
        schema:
          type: string
          maxLength: 100
      - name: verdicts
        in: query
        description: 'With `later`, the decisions come at once in `pending`, for `/preflop/judge`
          to judge. Default: `now`.'
        schema:
          type: string
          enum:
          - now
          - later
      responses:
        '200':
          description: The hero's decisions and all-ins, tournament by tournament
            and oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewResponse'
              example:
                unit: chips
                summary:
                  hands: 1
                  hands_played: 1
                  judged: 1
                  not_judged: 0
                  not_judged_because: {}
                  mistakes: 0
                  loss: 0.0
                  luck: -3087.29805
                  loss_big_blinds: 0.0
                  luck_big_blinds: -15.43649
                leaks: []
                tournaments:
                - room: PokerStars
                  id: '7'
                  files: []
                  hands: 1
                  valued_by: chips
                  detail: 1 hand valued in chips, because no prizes were found.
                decisions:
                - hand: '102'
                  line: 1
                  tournament: '7'
                  time: '2025-03-01 21:00:30'
                  situation: call
                  cards: KdKc
                  hand_class: KK
                  position: BB
                  big_blinds: 9.5
                  depth: up to 10
                  actions_before:
                  - all-in
                  seats_before:
                  - 0
                  action: call
                  played: true
                  seat: 1
                  against: 0
                  spot:
                    stacks:
                    - 1900.0
                    - 2000.0
                    small_blind: 100.0
                    big_blind: 200.0
                    ante: 0.0
                    big_blind_ante: 0.0
                    overcalls: true
                  all_in_or_fold: false
                  unit: chips
                  best: call
                  gains:
                    fold: 0.0
                    call: 1331.181602
                  loss: 0.0
                  loss_big_blinds: 0.0
                  big_blind_worth: 200.0
                  model_error: 162.11816
                  is_mistake: false
                  assumed_ranges: []
                  gain: 1331.181602
                all_ins:
                - hand: '102'
                  line: 1
                  street: preflop
                  cards: KdKc
                  expected: 3187.29805
                  actual: 100.0
                  unit: chips
                  luck_big_blinds: -15.43649
                not_judged: []
                hands:
                - id: '102'
                  line: 1
                  time: '2025-03-01 21:00:30'
                skipped: []
                unread_files: []
                assumptions:
                - A decision is solved for its own table, with the sizes that were
                  played and the likeliest ways for the hand to go on. The others
                  are taken to play the equilibrium.
                - Against real opponents another play may have been better.
                - Luck counts only the cards that came after the last chips went in,
                  in the hero's showdowns.
                - The review is in chips, so it leaves out the prizes.
                - No bounties are counted. Not every room's history shows that there
                  were any.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bankroll/risk-of-ruin:
    post:
      operationId: find_risk_of_ruin
      tags:
      - bankroll
      summary: Find the risk of ruin in a cash game
      description: It is exp(-2 × win rate × bankroll ÷ SD²).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RiskOfRuinRequest'
            example:
              win_rate: 5
              std_dev: 100
              bankroll: 2000
      responses:
        '200':
          description: The chance of going broke.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiskOfRuinResponse'
              example:
                risk_of_ruin: 0.135335
                assumptions:
                - Results per 100 hands are independent and normal, at fixed stakes,
                  with no withdrawals.
                - The win rate is taken as known. Yours is an estimate, which makes
                  the real risk larger.
                - The risk of ruin is for endless play, and is rough below a few buy-ins.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bankroll/requirement:
    post:
      operationId: find_bankroll_requirement
      tags:
      - bankroll
      summary: Find the bankroll for a chosen risk
      description: Tournaments use the model of `/bankroll/tournament-variance`, over
        endless play.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RequirementRequest'
            example:
              game: cash
              risk: 0.05
              win_rate: 2.5
              std_dev: 100
      responses:
        '200':
          description: The bankroll for the risk, beside the rule of thumb.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RequirementResponse'
              example:
                bankroll: 5991.464547
                buy_ins: 59.914645
                guideline:
                  fewest_buy_ins: 20
                  most_buy_ins: 50
                  low: 2000.0
                  high: 5000.0
                  detail: 'A rule of thumb, not a result: 20 to 50 buy-ins.'
                assumptions:
                - Results per 100 hands are independent and normal, at fixed stakes,
                  with no withdrawals.
                - The win rate is taken as known. Yours is an estimate, which makes
                  the real risk larger.
                - Play never ends, and the stakes never change.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bankroll/variance:
    post:
      operationId: find_variance
      tags:
      - bankroll
      summary: Find the range of results over some hands
      description: The range is the mean ± z × SD × √(hands ÷ 100).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VarianceRequest'
            example:
              win_rate: 2.5
              std_dev: 100
              hands: 100000
      responses:
        '200':
          description: What the hands may bring, in big blinds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VarianceResponse'
              example:
                expected: 2500.0
                std_dev: 3162.27766
                low: -3697.950323
                high: 8697.950323
                loss_probability: 0.214598
                assumptions:
                - Results per 100 hands are independent and normal, at fixed stakes,
                  with no withdrawals.
                - The win rate is taken as known. Yours is an estimate, which makes
                  the real risk larger.
                - The range is rough under about a thousand hands.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bankroll/downswings:
    post:
      operationId: simulate_downswings
      tags:
      - bankroll
      summary: Simulate how deep and long downswings get
      description: Each run is one player's results, in blocks of 100 hands.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DownswingsRequest'
            example:
              win_rate: 2.5
              std_dev: 100
              hands: 50000
              runs: 2000
      responses:
        '200':
          description: What the simulated players went through.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DownswingsResponse'
              example:
                runs: 2000
                seed: 0
                final:
                  mean: 1259.63839
                  standard_error: 48.765303
                  std_dev: 2180.850638
                  quantiles:
                  - probability: 0.01
                    value: -3790.251453
                  - probability: 0.025
                    value: -3012.962692
                  - probability: 0.05
                    value: -2241.878997
                  - probability: 0.1
                    value: -1465.588213
                  - probability: 0.25
                    value: -220.559119
                  - probability: 0.5
                    value: 1260.422086
                  - probability: 0.75
                    value: 2743.808208
                  - probability: 0.9
                    value: 4028.168532
                  - probability: 0.95
                    value: 4792.507316
                  - probability: 0.975
                    value: 5388.536168
                  - probability: 0.99
                    value: 6457.805184
                max_depth:
                  mean: 2225.211043
                  standard_error: 20.110997
                  std_dev: 899.39111
                  quantiles:
                  - probability: 0.01
                    value: 907.348179
                  - probability: 0.025
                    value: 1026.315668
                  - probability: 0.05
                    value: 1142.783546
                  - probability: 0.1
                    value: 1282.497968
                  - probability: 0.25
                    value: 1578.597364
                  - probability: 0.5
                    value: 2044.091006
                  - probability: 0.75
                    value: 2655.008205
                  - probability: 0.9
                    value: 3420.840377
                  - probability: 0.95
                    value: 3991.116572
                  - probability: 0.975
                    value: 4501.829648
                  - probability: 0.99
                    value: 5085.517759
                  passing:
                  - size: 500.0
                    probability: 1.0
                    standard_error: 0.0005
                  - size: 1000.0
                    probability: 0.978
                    standard_error: 0.003315
                  - size: 2000.0
                    probability: 0.5175
                    standard_error: 0.011174
                  - size: 3000.0
                    probability: 0.167
                    standard_error: 0.008347
                  - size: 5000.0
                    probability: 0.012
                    standard_error: 0.002483
                  - size: 10000.0
                    probability: 0.0
                    standard_error: 0.0005
                max_length:
                  mean: 26024.9
                  standard_error: 274.272297
                  std_dev: 12265.829988
                  quantiles:
                  - probability: 0.01
                    value: 7000.0
                  - probability: 0.025
                    value: 8200.0
                  - probability: 0.05
                    value: 9300.0
                  - probability: 0.1
                    value: 11200.0
                  - probability: 0.25
                    value: 16000.0
                  - probability: 0.5
                    value: 23900.0
                  - probability: 0.75
                    value: 35600.0
                  - probability: 0.9
                    value: 45500.0
                  - probability: 0.95
                    value: 48600.0
                  - probability: 0.975
                    value: 49600.0
                  - probability: 0.99
                    value: 50000.0
                  passing:
                  - size: 5000.0
                    probability: 0.999
                    standard_error: 0.000865
                  - size: 10000.0
                    probability: 0.933
                    standard_error: 0.005607
                  - size: 20000.0
                    probability: 0.6125
                    standard_error: 0.010894
                  - size: 50000.0
                    probability: 0.0
                    standard_error: 0.0005
                  - size: 100000.0
                    probability: 0.0
                    standard_error: 0.0005
                  - size: 200000.0
                    probability: 0.0
                    standard_error: 0.0005
                path_hands:
                - 0
                - 300
                - 600
                paths:
                - - 0.0
                  - -42.555169
                  - 172.322182
                - - 0.0
                  - -211.75119
                  - -301.529732
                - - 0.0
                  - -124.448273
                  - 31.088569
                - - 0.0
                  - 445.978077
                  - 761.636942
                - - 0.0
                  - -217.449777
                  - -204.706552
                - - 0.0
                  - 233.762255
                  - 5.839067
                - - 0.0
                  - -154.094228
                  - 51.775821
                - - 0.0
                  - 177.866054
                  - -53.583089
                - - 0.0
                  - -116.043218
                  - 128.524086
                - - 0.0
                  - 51.042365
                  - 329.897906
                - - 0.0
                  - 306.447468
                  - 258.837052
                - - 0.0
                  - -110.505711
                  - -63.467189
                - - 0.0
                  - -342.946266
                  - -375.240805
                - - 0.0
                  - -80.406404
                  - -47.374273
                - - 0.0
                  - 352.017708
                  - 548.766895
                - - 0.0
                  - -24.440491
                  - 267.666733
                - - 0.0
                  - -148.126002
                  - -315.915802
                - - 0.0
                  - -173.300825
                  - -64.749036
                - - 0.0
                  - -105.762886
                  - 24.499233
                - - 0.0
                  - 170.474643
                  - -102.968738
                band:
                  expected:
                  - 0.0
                  - 7.5
                  - 15.0
                  low:
                  - 0.0
                  - -331.97572
                  - -465.091168
                  high:
                  - 0.0
                  - 346.97572
                  - 495.091168
                assumptions:
                - Results per 100 hands are independent and normal, at fixed stakes,
                  with no withdrawals.
                - The win rate is taken as known. Yours is an estimate, which makes
                  the real risk larger.
                - A downswing that is still open at the end counts as far as it has
                  got.
                - Results are seen every 100 hands, so real downswings are about one
                  deviation deeper.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /bankroll/tournament-variance:
    post:
      operationId: simulate_tournaments
      tags:
      - bankroll
      summary: Simulate a run of tournaments
      description: Finishes are drawn from the payout table, since a normal curve
        misjudges skew.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentVarianceRequest'
            example:
              buy_in: 10
              fee: 1
              entrants: 9
              prizes:
              - 45
              - 27
              - 18
              roi: 0.1
              tournaments: 200
              bankroll: 220
              staking:
                share: 0.5
                markup: 1.05
                backer_bankroll: 150
      responses:
        '200':
          description: What the tournaments may bring, in the prizes' unit. Only `staking`
            counts a backer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentVarianceResponse'
              example:
                expected: 220.0
                std_dev: 233.981149
                itm: 0.396043
                runs: 30000
                seed: 0
                quantiles:
                - probability: 0.01
                  value: -319.0
                - probability: 0.025
                  value: -238.0
                - probability: 0.05
                  value: -166.0
                - probability: 0.1
                  value: -76.0
                - probability: 0.25
                  value: 59.0
                - probability: 0.5
                  value: 221.0
                - probability: 0.75
                  value: 383.0
                - probability: 0.9
                  value: 527.0
                - probability: 0.95
                  value: 617.0
                - probability: 0.975
                  value: 689.0
                - probability: 0.99
                  value: 779.0
                loss_probability: 0.175333
                risk_of_ruin: 0.109033
                loss_probability_standard_error: 0.002195
                risk_of_ruin_standard_error: 0.0018
                staking:
                  backer:
                    entry: 5.775
                    expected: 55.0
                    expected_standard_error: 0.0
                    quantiles:
                    - probability: 0.01
                      value: -214.5
                    - probability: 0.025
                      value: -174.0
                    - probability: 0.05
                      value: -138.0
                    - probability: 0.1
                      value: -93.0
                    - probability: 0.25
                      value: -25.5
                    - probability: 0.5
                      value: 55.5
                    - probability: 0.75
                      value: 136.5
                    - probability: 0.9
                      value: 208.5
                    - probability: 0.95
                      value: 253.5
                    - probability: 0.975
                      value: 289.5
                    - probability: 0.99
                      value: 334.5
                    loss_probability: 0.3166
                    loss_probability_standard_error: 0.002686
                    risk_of_ruin: 0.100067
                    risk_of_ruin_standard_error: 0.001733
                    paths:
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - 16.725
                      - 10.95
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - 3.225
                      - 10.95
                    - - 0.0
                      - -5.775
                      - 1.95
                    - - 0.0
                      - -5.775
                      - -2.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - 16.725
                      - 10.95
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - -5.775
                      - -2.55
                    - - 0.0
                      - 3.225
                      - -2.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - 16.725
                      - 10.95
                    - - 0.0
                      - 7.725
                      - 24.45
                    - - 0.0
                      - 3.225
                      - -2.55
                    - - 0.0
                      - -5.775
                      - -11.55
                    - - 0.0
                      - 7.725
                      - 1.95
                  player:
                    entry: 5.225
                    expected: 165.0
                    expected_standard_error: 0.0
                    quantiles:
                    - probability: 0.01
                      value: -104.5
                    - probability: 0.025
                      value: -64.0
                    - probability: 0.05
                      value: -28.0
                    - probability: 0.1
                      value: 17.0
                    - probability: 0.25
                      value: 84.5
                    - probability: 0.5
                      value: 165.5
                    - probability: 0.75
                      value: 246.5
                    - probability: 0.9
                      value: 318.5
                    - probability: 0.95
                      value: 363.5
                    - probability: 0.975
                      value: 399.5
                    - probability: 0.99
                      value: 444.5
                    loss_probability: 0.080067
                    loss_probability_standard_error: 0.001567
                    risk_of_ruin: 0.001367
                    risk_of_ruin_standard_error: 0.000216
                    paths:
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - 17.275
                      - 12.05
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - 3.775
                      - 12.05
                    - - 0.0
                      - -5.225
                      - 3.05
                    - - 0.0
                      - -5.225
                      - -1.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - 17.275
                      - 12.05
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - -5.225
                      - -1.45
                    - - 0.0
                      - 3.775
                      - -1.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - 17.275
                      - 12.05
                    - - 0.0
                      - 8.275
                      - 25.55
                    - - 0.0
                      - 3.775
                      - -1.45
                    - - 0.0
                      - -5.225
                      - -10.45
                    - - 0.0
                      - 8.275
                      - 3.05
                  path_tournaments:
                  - 0
                  - 1
                  - 2
                  makeup: null
                assumptions:
                - Every tournament has this field and these prizes, with no re-entries
                  or bounties.
                - Each place is likelier than the next by one factor, which is set
                  to yield the ROI.
                - The ROI is taken as known. Yours is an estimate, which makes the
                  real risk larger.
                - A player is ruined when they cannot pay the next entry.
                - The risk of ruin is for these tournaments alone. Elsewhere a ruined
                  player plays on.
                - The backer pays their share of each entry, fee included, times the
                  markup, and gets that share of each prize. The player pays the rest,
                  and keeps the markup.
                - A side is ruined when it cannot pay its part of the next entry.
                  The other plays on as before.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/pot-odds:
    post:
      operationId: find_pot_odds
      tags:
      - calculators
      summary: Find the pot odds and the EV of a call
      description: Required equity is call ÷ (pot + call). The EV is equity × (pot
        + call) - call.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PotOddsRequest'
            example:
              pot: 150
              call: 50
              equity: 0.3
      responses:
        '200':
          description: The price of the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PotOddsResponse'
              example:
                required_equity: 0.25
                ev: 10.0
                steps:
                - Pot after the call = 150 + 50 = 200
                - Required equity = 50 ÷ 200 = 0.25
                - EV of the call = 0.3 × 200 - 50 = 10
                assumptions:
                - The call ends the betting, so there are no implied odds.
                - Chips count at face value, and there is no rake. Tournament prizes
                  are left out.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/tournament-results:
    post:
      operationId: sum_tournament_results
      tags:
      - calculators
      summary: Find the profit, ROI and in-the-money share
      description: The ROI is (cashes - buy-ins) ÷ buy-ins.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentResultsRequest'
            example:
              results:
              - buy_in: 11
                cash: 0
              - buy_in: 22
                cash: 88
      responses:
        '200':
          description: What the record comes to.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentResultsResponse'
              example:
                profit: 55.0
                roi: 1.666667
                itm: 0.5
                steps:
                - Buy-ins = the sum over 2 tournaments = 33
                - Cashes = the sum over 2 tournaments = 88
                - Profit = 88 - 33 = 55
                - ROI = 55 ÷ 33 = 1.666667
                - In the money = 1 ÷ 2 = 0.5
                assumptions:
                - Any cash above 0 counts as in the money, even a bounty.
                - 'This is what happened, not an edge: a few big scores decide the
                  ROI over thousands of events.'
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/win-rate:
    post:
      operationId: find_win_rate
      tags:
      - calculators
      summary: Find a cash win rate, and how sure it is
      description: The range is the win rate ± z × SD ÷ √(hands ÷ 100).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WinRateRequest'
            example:
              profit: 500
              big_blind: 0.5
              hands: 20000
              hours: 50
              std_dev: 100
      responses:
        '200':
          description: What the record comes to.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WinRateResponse'
              example:
                profit: 500.0
                big_blinds: 1000.0
                win_rate: 5.0
                hourly: 10.0
                low: -8.859038
                high: 18.859038
                steps:
                - Big blinds won = 500 ÷ 0.5 = 1000
                - Win rate = 1000 ÷ 20000 × 100 = 5
                - Hourly = 500 ÷ 50 = 10
                - Margin = 1.959964 × 100 ÷ √(20000 ÷ 100) = 13.859038
                - Low = 5 - 13.859038 = -8.859038
                - High = 5 + 13.859038 = 18.859038
                assumptions:
                - All hands were at one big blind, and the profit is after rake.
                - The range takes results as independent and normal. It is rough under
                  1,000 hands.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/rake:
    post:
      operationId: take_rake
      tags:
      - calculators
      summary: Find the rake and the rakeback of a pot
      description: Rooms credit rake by the dealt, the contributed or the weighted
        method.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RakeRequest'
            example:
              pot: 60
              rate: 0.05
              rakeback: 0.3
              dealt_in: 6
              contributors: 4
              contribution: 2
      responses:
        '200':
          description: The rake, and your part of it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RakeResponse'
              example:
                rake: 3.0
                net_pot: 57.0
                credited:
                  dealt: 0.5
                  contributed: 0.75
                  weighted: 0.1
                rakeback:
                  dealt: 0.15
                  contributed: 0.225
                  weighted: 0.03
                steps:
                - Rake = 60 × 0.05 = 3
                - Net pot = 60 - 3 = 57
                - Dealt = 3 ÷ 6 = 0.5
                - Contributed = 3 ÷ 4 = 0.75
                - Weighted = 3 × 2 ÷ 60 = 0.1
                - Rakeback, dealt = 0.5 × 0.3 = 0.15
                - Rakeback, contributed = 0.75 × 0.3 = 0.225
                - Rakeback, weighted = 0.1 × 0.3 = 0.03
                assumptions:
                - The whole pot is raked. A room may round the rake, or take none
                  before the flop.
                - You were dealt in, and count as a contributor unless your contribution
                  is 0.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/staking:
    post:
      operationId: settle_stake
      tags:
      - calculators
      summary: Settle a share that was sold with markup
      description: The price is buy-in × share × markup.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StakingRequest'
            example:
              buy_in: 1000
              share: 0.5
              markup: 1.2
              cash: 3000
      responses:
        '200':
          description: Who pays and gets what.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StakingResponse'
              example:
                price: 600.0
                backer_return: 1500.0
                backer_net: 900.0
                player_net: 1100.0
                steps:
                - Price = 1000 × 0.5 × 1.2 = 600
                - Backer's return = 3000 × 0.5 = 1500
                - Backer's net = 1500 - 600 = 900
                - Player's net = 3000 - 1000 - 900 = 1100
                assumptions:
                - The backer pays the markup up front, and gets their share of the
                  whole cash.
                - There is no makeup, tax or re-entry.
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /calculators/makeup:
    post:
      operationId: settle_makeup
      tags:
      - calculators
      summary: Settle a backing deal with makeup
      description: Losses are carried forward, and only the profit beyond them is
        split.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeupRequest'
            example:
              profits:
              - -200
              - -200
              - 1300
              - 150
              - -200
              player_share: 0.5
      responses:
        '200':
          description: The deal, period by period.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MakeupResponse'
              example:
                periods:
                - makeup: 200.0
                  makeup_repaid: 0.0
                  player_paid: 0.0
                  backer_paid: 0.0
                - makeup: 400.0
                  makeup_repaid: 0.0
                  player_paid: 0.0
                  backer_paid: 0.0
                - makeup: 0.0
                  makeup_repaid: 400.0
                  player_paid: 450.0
                  backer_paid: 850.0
                - makeup: 0.0
                  makeup_repaid: 0.0
                  player_paid: 75.0
                  backer_paid: 75.0
                - makeup: 200.0
                  makeup_repaid: 0.0
                  player_paid: 0.0
                  backer_paid: 0.0
                steps:
                - 'Period 1: profit less makeup = (-200) - 0 = -200'
                - 'Period 1: makeup = the greater of 0 and 200 = 200'
                - 'Period 2: profit less makeup = (-200) - 200 = -400'
                - 'Period 2: makeup = the greater of 0 and 400 = 400'
                - 'Period 3: profit less makeup = 1300 - 400 = 900'
                - 'Period 3: player = 900 × 0.5 = 450'
                - 'Period 3: backer = 1300 - 450 = 850'
                - 'Period 3: makeup = the greater of 0 and (-900) = 0'
                - 'Period 4: profit less makeup = 150 - 0 = 150'
                - 'Period 4: player = 150 × 0.5 = 75'
                - 'Period 4: backer = 150 - 75 = 75'
                - 'Period 4: makeup = the greater of 0 and (-150) = 0'
                - 'Period 5: profit less makeup = (-200) - 0 = -200'
                - 'Period 5: makeup = the greater of 0 and 200 = 200'
                assumptions:
                - The backer covers every loss, and it is added to the makeup.
                - 'Each period is settled by itself: profit repays makeup first, and
                  what was paid stays paid.'
                notes: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
  /equity/batch:
    post:
      operationId: value_batch
      tags:
      - batch
      summary: Value many snapshots, from JSON, NDJSON or CSV
      description: Results keep the rows' order and ids, and each is what `/equity`
        would give. A bad row gets a problem of its own and sinks no other. The reply
        has the request's media type. NDJSON and CSV may be up to 1,073,741,824 bytes,
        and each of their rows up to 8,388,608.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              prizes:
              - 100
              - 60
              - 0
              snapshots:
              - id: a
                stacks:
                - 50
                - 30
                - 20
              - stacks:
                - 3
                - 1
                prizes:
                - 70
                - 30
          application/x-ndjson:
            schema:
              type: string
              description: A `BatchSnapshot` on each line.
              default: '{"id":"a","stacks":[3,1],"prizes":[70,30]}

                '
          text/csv:
            schema:
              type: string
              description: Columns `id`, `stack_1`…, `prize_1`… and `bounty_1`…, up
                to 20,000.
            example: 'id,stack_1,stack_2,prize_1,prize_2

              a,3,1,70,30

              '
      responses:
        '200':
          description: A result for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResponse'
              example:
                succeeded: 2
                failed: 0
                results:
                - id: a
                  equities:
                  - 70.357143
                  - 52.5
                  - 37.142857
                - equities:
                  - 60.0
                  - 40.0
                assumptions:
                - First place goes to a player in proportion to chips, and each later
                  place in the same way among those left.
                - 'These are model averages, not forecasts or profit: buy-ins and
                  fees are not taken off.'
                - The model leaves out blinds, position, skill, cards and re-entry.
                - It is least accurate when stacks are only a few big blinds deep.
                notes: []
            application/x-ndjson:
              schema:
                type: string
                description: A `BatchResult` on each line, then a `BatchSummaryLine`.
                  Streamed, so always a 200.
                allOf:
                - properties:
                    assumptions:
                      $ref: '#/components/schemas/BatchResponse/properties/assumptions'
                    notes:
                      $ref: '#/components/schemas/BatchResponse/properties/notes'
                    succeeded:
                      $ref: '#/components/schemas/BatchResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BatchResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BatchResponse/properties/results'
                  required:
                  - assumptions
                  - notes
                  - succeeded
                  - failed
                  - results
              example: '{"id":"a","equities":[60.0,40.0]}

                {"summary":{"succeeded":1,"failed":0}}

                '
            text/csv:
              schema:
                type: string
                description: Columns `id`, `equity_1`…, any `bounty_equity_1`… and
                  `place_1_probability_1`…, `notes` and `error`.
                allOf:
                - properties:
                    assumptions:
                      $ref: '#/components/schemas/BatchResponse/properties/assumptions'
                    notes:
                      $ref: '#/components/schemas/BatchResponse/properties/notes'
                    succeeded:
                      $ref: '#/components/schemas/BatchResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BatchResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BatchResponse/properties/results'
                  required:
                  - assumptions
                  - notes
                  - succeeded
                  - failed
                  - results
              example: 'id,equity_1,equity_2,notes,error

                a,60.0,40.0,,

                '
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResponse'
            text/csv:
              schema:
                type: string
                description: Columns `id`, `equity_1`…, any `bounty_equity_1`… and
                  `place_1_probability_1`…, `notes` and `error`.
                allOf:
                - properties:
                    assumptions:
                      $ref: '#/components/schemas/BatchResponse/properties/assumptions'
                    notes:
                      $ref: '#/components/schemas/BatchResponse/properties/notes'
                    succeeded:
                      $ref: '#/components/schemas/BatchResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BatchResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BatchResponse/properties/results'
                  required:
                  - assumptions
                  - notes
                  - succeeded
                  - failed
                  - results
              example: 'id,equity_1,equity_2,notes,error

                a,60.0,40.0,,

                '
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: rules
        in: query
        description: 'For NDJSON and CSV. `tournament` takes any field. `worksheet`
          takes exactly three stacks and three prizes, up to 1,000,000, with at most
          two decimals and no exponent. Default: `tournament`.'
        schema:
          type: string
          enum:
          - tournament
          - worksheet
      - name: prizes
        in: query
        description: For NDJSON and CSV. The prizes for every row that has none of
          its own, from first place down. For example, `50,30,20`.
        schema:
          type: string
          pattern: ^ *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+) *(?:, *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)
            *)*$
      - name: places
        in: query
        description: For NDJSON and CSV. How many places, from first, to give `place_probabilities`
          for. Without it there are none. A row's players times places may be at most
          1,000,000.
        schema:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
      - name: decimal_mark
        in: query
        description: 'For NDJSON and CSV. A CSV file''s decimal mark. Default: what
          its numbers show.'
        schema:
          type: string
          enum:
          - .
          - ','
  /batch/equity:
    post:
      operationId: value_snapshot_in_bulk
      tags:
      - bulk
      summary: Value every stack under the Independent Chip Model, in bulk
      description: 'Each result is what `/equity` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkEquityRequest'
            example:
              requests:
              - id: a
                stacks:
                - 50
                - 30
                - 20
                prizes:
                - 100
                - 60
                - 0
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[50,30,20],"prizes":[100,60,0]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkEquityResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    model: malmuth-harville
                    method: subsets
                    prize_pool: 160.0
                    total_chips: 100.0
                    players:
                    - name: A
                      stack: 50.0
                      chip_share: 0.5
                      equity: 70.357143
                      pool_share: 0.439732
                      place_probabilities:
                      - 0.5
                      - 0.339286
                      - 0.160714
                      place_equities:
                      - 50.0
                      - 20.357143
                      - 0.0
                    - name: B
                      stack: 30.0
                      chip_share: 0.3
                      equity: 52.5
                      pool_share: 0.328125
                      place_probabilities:
                      - 0.3
                      - 0.375
                      - 0.325
                      place_equities:
                      - 30.0
                      - 22.5
                      - 0.0
                    - name: C
                      stack: 20.0
                      chip_share: 0.2
                      equity: 37.142857
                      pool_share: 0.232143
                      place_probabilities:
                      - 0.2
                      - 0.285714
                      - 0.514286
                      place_equities:
                      - 20.0
                      - 17.142857
                      - 0.0
                    assumptions:
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkEquityResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkEquityResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkEquityResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkEquityResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/orders:
    post:
      operationId: list_orders_in_bulk
      tags:
      - bulk
      summary: List finishing orders, with the factors of each probability, in bulk
      description: 'Each result is what `/orders` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkOrdersRequest'
            example:
              requests:
              - id: a
                stacks:
                - 50
                - 30
                - 20
                prizes:
                - 100
                - 60
                - 0
                limit: 2
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[50,30,20],"prizes":[100,60,0],"limit":2}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkOrdersResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    total_orders: 6
                    next_offset: 2
                    place_probabilities:
                    - - 0.5
                      - 0.339286
                      - 0.160714
                    - - 0.3
                      - 0.375
                      - 0.325
                    - - 0.2
                      - 0.285714
                      - 0.514286
                    orders:
                    - order:
                      - 0
                      - 1
                      - 2
                      names:
                      - A
                      - B
                      - C
                      probability: 0.3
                      steps:
                      - name: A
                        stack: 50.0
                        chips_left: 100.0
                        probability: 0.5
                      - name: B
                        stack: 30.0
                        chips_left: 50.0
                        probability: 0.6
                      - name: C
                        stack: 20.0
                        chips_left: 20.0
                        probability: 1.0
                      payouts:
                      - 100.0
                      - 60.0
                      - 0.0
                    - order:
                      - 0
                      - 2
                      - 1
                      names:
                      - A
                      - C
                      - B
                      probability: 0.2
                      steps:
                      - name: A
                        stack: 50.0
                        chips_left: 100.0
                        probability: 0.5
                      - name: C
                        stack: 20.0
                        chips_left: 50.0
                        probability: 0.4
                      - name: B
                        stack: 30.0
                        chips_left: 30.0
                        probability: 1.0
                      payouts:
                      - 100.0
                      - 0.0
                      - 60.0
                    assumptions:
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkOrdersResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkOrdersResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkOrdersResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkOrdersResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/compare-snapshots:
    post:
      operationId: compare_snapshots_in_bulk
      tags:
      - bulk
      summary: Value other distributions of the chips against a baseline, in bulk
      description: 'Each result is what `/compare-snapshots` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCompareSnapshotsRequest'
            example:
              requests:
              - id: a
                prizes:
                - 100
                - 60
                - 0
                baseline:
                - 50
                - 30
                - 20
                snapshots:
                - label: A wins
                  stacks:
                  - 80
                  - 0
                  - 20
                  probability: 0.5
                - label: B wins
                  stacks:
                  - 20
                  - 60
                  - 20
                  probability: 0.5
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","prizes":[100,60,0],"baseline":[50,30,20],"snapshots":[{"label":"A
                wins","stacks":[80,0,20],"probability":0.5},{"label":"B wins","stacks":[20,60,20],"probability":0.5}]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCompareSnapshotsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    prize_pool: 160.0
                    baseline:
                      players:
                      - name: A
                        stack: 50.0
                        chip_share: 0.5
                        equity: 70.357143
                        pool_share: 0.439732
                      - name: B
                        stack: 30.0
                        chip_share: 0.3
                        equity: 52.5
                        pool_share: 0.328125
                      - name: C
                        stack: 20.0
                        chip_share: 0.2
                        equity: 37.142857
                        pool_share: 0.232143
                    snapshots:
                    - label: A wins
                      players:
                      - name: A
                        stack: 80.0
                        chip_share: 0.8
                        equity: 92.0
                        pool_share: 0.575
                        stack_change: 30.0
                        equity_change: 21.642857
                      - name: B
                        stack: 0.0
                        chip_share: 0.0
                        equity: 0.0
                        pool_share: 0.0
                        stack_change: -30.0
                        equity_change: -52.5
                      - name: C
                        stack: 20.0
                        chip_share: 0.2
                        equity: 68.0
                        pool_share: 0.425
                        stack_change: 0.0
                        equity_change: 30.857143
                    - label: B wins
                      players:
                      - name: A
                        stack: 20.0
                        chip_share: 0.2
                        equity: 41.0
                        pool_share: 0.25625
                        stack_change: -30.0
                        equity_change: -29.357143
                      - name: B
                        stack: 60.0
                        chip_share: 0.6
                        equity: 78.0
                        pool_share: 0.4875
                        stack_change: 30.0
                        equity_change: 25.5
                      - name: C
                        stack: 20.0
                        chip_share: 0.2
                        equity: 41.0
                        pool_share: 0.25625
                        stack_change: 0.0
                        equity_change: 3.857143
                    expected:
                      players:
                      - name: A
                        equity: 66.5
                        equity_change: -3.857143
                      - name: B
                        equity: 39.0
                        equity_change: -13.5
                      - name: C
                        equity: 54.5
                        equity_change: 17.357143
                    assumptions:
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    - A player with no chips takes the lowest place left. Of several,
                      the larger stack before the hand finishes higher and equal ones
                      split; an event's own rules may differ.
                    - This values snapshots, and advises no action.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCompareSnapshotsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCompareSnapshotsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCompareSnapshotsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCompareSnapshotsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/standings:
    post:
      operationId: get_standings_in_bulk
      tags:
      - bulk
      summary: Rank and value a live event's field, in bulk
      description: 'Each result is what `/standings` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkStandingsRequest'
            example:
              requests:
              - id: a
                players:
                - id: 7
                  name: Ann
                  stack: 20
                - id: 8
                  name: Bo
                  stack: 0
                - id: 9
                  name: Cy
                  stack: 50
                - id: 10
                  name: Di
                  stack: 30
                prizes:
                - 100
                - 60
                finish_within:
                - 1
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","players":[{"id":7,"name":"Ann","stack":20},{"id":8,"name":"Bo","stack":0},{"id":9,"name":"Cy","stack":50},{"id":10,"name":"Di","stack":30}],"prizes":[100,60],"finish_within":[1]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkStandingsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    players_left: 3
                    estimated_stacks: 0
                    total_chips: 100.0
                    average_stack: 33.333333
                    prize_pool: 160.0
                    next_prize: 0.0
                    next_pay_jump:
                      place: 2
                      amount: 60.0
                      increase: 60.0
                    players:
                    - id: 9
                      name: Cy
                      rank: 1
                      stack: 50.0
                      chip_share: 0.5
                      equity: 70.357143
                      cash_probability: 0.839286
                      finish_within:
                      - 0.5
                    - id: 10
                      name: Di
                      rank: 2
                      stack: 30.0
                      chip_share: 0.3
                      equity: 52.5
                      cash_probability: 0.675
                      finish_within:
                      - 0.3
                    - id: 7
                      name: Ann
                      rank: 3
                      stack: 20.0
                      chip_share: 0.2
                      equity: 37.142857
                      cash_probability: 0.485714
                      finish_within:
                      - 0.2
                    - id: 8
                      name: Bo
                      rank: null
                      stack: 0.0
                      chip_share: 0.0
                      equity: null
                      cash_probability: null
                      finish_within: null
                      place: 4
                      prize: 0.0
                    assumptions:
                    - 'The field is 3 players with 100 chips: everyone left is taken
                      to be in the list.'
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes:
                    - code: players_out
                      pointer: '#/players'
                      detail: 'A player with no chips is out, and has no rank or equity:
                        1 here.'
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkStandingsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkStandingsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkStandingsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkStandingsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/deal:
    post:
      operationId: propose_deals_in_bulk
      tags:
      - bulk
      summary: Share the remaining prizes by ICM, by chips and equally, in bulk
      description: 'Each result is what `/deal` would give, in the rows'' order. A
        bad row gets a problem of its own and sinks no other. One call may hold about
        a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkDealRequest'
            example:
              requests:
              - id: a
                stacks:
                - 5000
                - 3000
                - 2000
                prizes:
                - 1000
                - 600
                - 400
                set_aside: 100
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[5000,3000,2000],"prizes":[1000,600,400],"set_aside":100}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkDealResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    distributed: 1900.0
                    set_aside: 100.0
                    set_aside_by_place:
                    - 100.0
                    players:
                    - name: A
                      stack: 5000.0
                      equity: 717.857143
                    - name: B
                      stack: 3000.0
                      equity: 625.0
                    - name: C
                      stack: 2000.0
                      equity: 557.142857
                    deals:
                      icm:
                        amounts:
                        - 717.86
                        - 625.0
                        - 557.14
                        differences_from_icm:
                        - 0.0
                        - 0.0
                        - 0.0
                        assumptions:
                        - 'This is a proposal, not a transaction: it binds nobody
                          until the players and the house agree.'
                        - Nobody gets less than the lowest remaining prize, or more
                          from the prizes than first less its set-aside.
                        - The set-aside is in no amount. It goes to whoever then takes
                          the places that it came from.
                        - First place goes to a player in proportion to chips, and
                          each later place in the same way among those left.
                        - 'These are model averages, not forecasts or profit: buy-ins
                          and fees are not taken off.'
                        - The model leaves out blinds, position, skill, cards and
                          re-entry.
                        - It is least accurate when stacks are only a few big blinds
                          deep.
                      chip_chop:
                        amounts:
                        - 750.0
                        - 610.0
                        - 540.0
                        differences_from_icm:
                        - 32.14
                        - -15.0
                        - -17.14
                        assumptions:
                        - 'This is a proposal, not a transaction: it binds nobody
                          until the players and the house agree.'
                        - Nobody gets less than the lowest remaining prize, or more
                          from the prizes than first less its set-aside.
                        - The set-aside is in no amount. It goes to whoever then takes
                          the places that it came from.
                      equal:
                        amounts:
                        - 633.34
                        - 633.33
                        - 633.33
                        differences_from_icm:
                        - -84.52
                        - 8.33
                        - 76.19
                        assumptions:
                        - 'This is a proposal, not a transaction: it binds nobody
                          until the players and the house agree.'
                        - Nobody gets less than the lowest remaining prize, or more
                          from the prizes than first less its set-aside.
                        - The set-aside is in no amount. It goes to whoever then takes
                          the places that it came from.
                    assumptions:
                    - 'This is a proposal, not a transaction: it binds nobody until
                      the players and the house agree.'
                    - Nobody gets less than the lowest remaining prize, or more from
                      the prizes than first less its set-aside.
                    - The set-aside is in no amount. It goes to whoever then takes
                      the places that it came from.
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes:
                    - code: odd_unit
                      pointer: '#/round_to'
                      detail: 'The equal deal does not divide into units of 0.01.
                        The odd money goes to A, and not to B and C: their claims
                        to it are equal, and a tie goes to the larger stack.'
                      deal: equal
                      players:
                      - 0
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkDealResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkDealResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkDealResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkDealResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bubble-factors:
    post:
      operationId: tabulate_bubble_factors_in_bulk
      tags:
      - bulk
      summary: Weigh each all-in's risk against its reward, in bulk
      description: 'Each result is what `/bubble-factors` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBubbleFactorsRequest'
            example:
              requests:
              - id: a
                stacks:
                - 4000
                - 3500
                - 1500
                - 1000
                prizes:
                - 50
                - 30
                - 20
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[4000,3500,1500,1000],"prizes":[50,30,20]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBubbleFactorsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    seats:
                    - 0
                    - 1
                    - 2
                    - 3
                    names:
                    - A
                    - B
                    - C
                    - D
                    bubble_factors:
                    - - null
                      - 2.113553
                      - 1.199304
                      - 1.122555
                    - - 2.859798
                      - null
                      - 1.237117
                      - 1.139815
                    - - 2.169176
                      - 2.101428
                      - null
                      - 1.185414
                    - - 1.683882
                      - 1.641257
                      - 1.237814
                      - null
                    required_equity:
                    - - null
                      - 0.678824
                      - 0.545311
                      - 0.52887
                    - - 0.740919
                      - null
                      - 0.552996
                      - 0.53267
                    - - 0.684461
                      - 0.677568
                      - null
                      - 0.542421
                    - - 0.627405
                      - 0.621392
                      - 0.553135
                      - null
                    risk_premium:
                    - - null
                      - 0.178824
                      - 0.045311
                      - 0.02887
                    - - 0.240919
                      - null
                      - 0.052996
                      - 0.03267
                    - - 0.184461
                      - 0.177568
                      - null
                      - 0.042421
                    - - 0.127405
                      - 0.121392
                      - 0.053135
                      - null
                    assumptions:
                    - Each all-in is for the shorter of the two stacks, with no blinds
                      in the pot and no tie.
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBubbleFactorsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBubbleFactorsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBubbleFactorsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBubbleFactorsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/all-in:
    post:
      operationId: price_call_in_bulk
      tags:
      - bulk
      summary: Price one call of an all-in, in bulk
      description: 'Each result is what `/all-in` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkAllInRequest'
            example:
              requests:
              - id: a
                stacks:
                - 4000
                - 3500
                - 1500
                - 1000
                prizes:
                - 50
                - 30
                - 20
                hero: 1
                villain: 0
                posted:
                - 100
                - 200
                - 0
                - 0
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[4000,3500,1500,1000],"prizes":[50,30,20],"hero":1,"villain":0,"posted":[100,200,0,0]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkAllInResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    values:
                      fold: 31.260162
                      win: 43.255762
                      tie: 32.04902
                      lose: 0.0
                    chips:
                      fold: 3300.0
                      win: 7000.0
                      tie: 3500.0
                      lose: 0.0
                    required_equity: 0.722682
                    chip_required_equity: 0.471429
                    assumptions:
                    - Everyone else who can folds. Antes are dead money, and a bet
                      that nobody matched goes back.
                    - 'Required equity leaves ties out: it is the chance of winning
                      at which a call breaks even.'
                    - A player with no chips takes the lowest place left. Of several,
                      the larger stack before the hand finishes higher and equal ones
                      split; an event's own rules may differ.
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - 'These are model averages, not forecasts or profit: buy-ins
                      and fees are not taken off.'
                    - The model leaves out blinds, position, skill, cards and re-entry.
                    - It is least accurate when stacks are only a few big blinds deep.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkAllInResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkAllInResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkAllInResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkAllInResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/showdown:
    post:
      operationId: value_showdown_in_bulk
      tags:
      - bulk
      summary: Value an all-in between hands or ranges, in bulk
      description: 'Each result is what `/showdown` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkShowdownRequest'
            example:
              requests:
              - id: a
                stacks:
                - 1000
                - 3000
                - 5000
                - 4000
                hands:
                - AhAs
                - KdKc
                - 7h6h
                - null
                prizes:
                - 50
                - 30
                - 20
                board: Jh7c2h
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[1000,3000,5000,4000],"hands":["AhAs","KdKc","7h6h",null],"prizes":[50,30,20],"board":"Jh7c2h"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkShowdownResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: prizes
                    method: exact
                    players:
                    - name: A
                      value: 12.753498
                      value_before: 10.510684
                      chips: 1541.528239
                      win: 0.513843
                      tie: 0.0
                      bust: 0.486157
                    - name: B
                      value: 24.212905
                      value_before: 26.10348
                      chips: 2204.872647
                      win: 0.045404
                      tie: 0.0
                      bust: 0.482835
                    - name: C
                      value: 30.599975
                      value_before: 33.247863
                      chips: 5253.599114
                      win: 0.440753
                      tie: 0.0
                      bust: 0.0
                    - name: D
                      value: 32.433622
                      value_before: 30.137973
                      chips: 4000.0
                      win: 0.0
                      tie: 0.0
                      bust: 0.0
                    outcome_players:
                    - 0
                    - 1
                    - 2
                    - 3
                    outcomes:
                    - probability: 0.471761
                      winners:
                      - 0
                      busted: []
                      stacks:
                      - 3000.0
                      - 4000.0
                      - 2000.0
                      - 4000.0
                      equities:
                      - 24.364302
                      - 28.834943
                      - 17.965812
                      - 28.834943
                    - probability: 0.440753
                      winners:
                      - 2
                      busted:
                      - 0
                      - 1
                      stacks:
                      - 0.0
                      - 0.0
                      - 9000.0
                      - 4000.0
                      equities:
                      - 0.0
                      - 20.0
                      - 43.846154
                      - 36.153846
                    - probability: 0.045404
                      winners:
                      - 1
                      busted:
                      - 0
                      stacks:
                      - 0.0
                      - 7000.0
                      - 2000.0
                      - 4000.0
                      equities:
                      - 0.0
                      - 39.52603
                      - 27.094017
                      - 33.379953
                    - probability: 0.042082
                      winners:
                      - 0
                      busted:
                      - 1
                      stacks:
                      - 3000.0
                      - 0.0
                      - 6000.0
                      - 4000.0
                      equities:
                      - 29.92674
                      - 0.0
                      - 37.282051
                      - 32.791209
                    assumptions:
                    - Every player whose hand is given is all in. Each pot goes to
                      the best hand that paid into it.
                    - A deal is as likely as the product of its hands' weights, and
                      no card is dealt twice.
                    - The others have folded, and nothing is known of their cards.
                    - First place goes to a player in proportion to chips, and each
                      later place in the same way among those left.
                    - A player with no chips takes the lowest place left. Of several,
                      the larger stack before the hand finishes higher and equal ones
                      split; an event's own rules may differ.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkShowdownResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkShowdownResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkShowdownResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkShowdownResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/estimate-field:
    post:
      operationId: estimate_field_in_bulk
      tags:
      - bulk
      summary: Estimate the stacks that are not known, in bulk
      description: 'Each result is what `/estimate-field` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkEstimateFieldRequest'
            example:
              requests:
              - id: a
                stacks:
                - 52000
                - 31000
                - 12000
                players_left: 6
                total_chips: 180000
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[52000,31000,12000],"players_left":6,"total_chips":180000}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkEstimateFieldResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    stacks:
                    - 52000.0
                    - 31000.0
                    - 12000.0
                    - 46766.497165
                    - 24936.760898
                    - 13296.741937
                    top_of_list: false
                    assumptions:
                    - The known stacks are taken for one table's or one player's,
                      so others may be larger. Those hold the missing chips, and are
                      spread log-normally with a deviation of 0.65.
                    - The stacks after the known ones are an estimate, not a count.
                    - It is least accurate near a bubble or a pay jump, where the
                      shortest stacks matter most.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkEstimateFieldResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkEstimateFieldResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkEstimateFieldResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkEstimateFieldResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/payouts:
    post:
      operationId: build_payouts_in_bulk
      tags:
      - bulk
      summary: Build a payout table, in bulk
      description: 'Each result is what `/payouts` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPayoutsRequest'
            example:
              requests:
              - id: a
                prize_pool: 4500
                entrants: 45
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","prize_pool":4500,"entrants":45}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPayoutsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    prizes:
                    - 1490.0
                    - 940.0
                    - 660.0
                    - 490.0
                    - 375.0
                    - 300.0
                    - 245.0
                    tiers:
                    - first_place: 1
                      last_place: 1
                      amount: 1490.0
                    - first_place: 2
                      last_place: 2
                      amount: 940.0
                    - first_place: 3
                      last_place: 3
                      amount: 660.0
                    - first_place: 4
                      last_place: 4
                      amount: 490.0
                    - first_place: 5
                      last_place: 5
                      amount: 375.0
                    - first_place: 6
                      last_place: 6
                      amount: 300.0
                    - first_place: 7
                      last_place: 7
                      amount: 245.0
                    prize_pool: 4500.0
                    overlay: 0.0
                    assumptions:
                    - The pool is what is paid out, after fees, bounties and any other
                      deduction.
                    - 'The defaults follow common practice, not a rule: about 15%
                      paid, on a power curve.'
                    - Tiers after the final table fit tables of 9.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPayoutsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPayoutsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPayoutsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPayoutsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/import:
    post:
      operationId: import_text_in_bulk
      tags:
      - bulk
      summary: Read stacks or prizes from pasted text or a file, in bulk
      description: 'Each result is what `/import` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkImportRequest'
            example:
              requests:
              - id: a
                text: '1st $1,234.50

                  2nd $800

                  3rd-5th $250

                  '
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","text":"1st $1,234.50\n2nd $800\n3rd-5th $250\n"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkImportResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    format: payouts
                    prizes:
                    - 1234.5
                    - 800.0
                    - 250.0
                    - 250.0
                    - 250.0
                    assumptions:
                    - The format was told from the text. Check the numbers before
                      money rests on them.
                    - An amount beside a range of places is paid to each of them.
                    - Stacks and bounties are as the text gives them. Some rooms show
                      only a bounty's cash part.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkImportResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkImportResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkImportResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkImportResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/import/numbers:
    post:
      operationId: read_numbers_in_bulk
      tags:
      - bulk
      summary: Read numbers as people type them, in bulk
      description: 'Each result is what `/import/numbers` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkImportNumbersRequest'
            example:
              requests:
              - id: a
                texts:
                - $1,000
                - 20k
                - 50%
                - '5.000'
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","texts":["$1,000","20k","50%","5.000"]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkImportNumbersResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    numbers:
                    - value: '1000'
                      is_percentage: false
                      readings: []
                    - value: '20000'
                      is_percentage: false
                      readings: []
                    - value: '50'
                      is_percentage: true
                      readings: []
                    - value: null
                      is_percentage: false
                      readings:
                      - '5.000'
                      - '5000'
                    assumptions:
                    - A number that shows its own decimal mark is read by it, whatever
                      the others use.
                    - A comma before exactly three digits marks thousands, unless
                      a decimal comma is in use.
                    notes:
                    - code: ambiguous_number
                      pointer: '#/texts/3'
                      detail: '''5.000'' could be 5.000 or 5000. Set decimal_mark
                        to choose.'
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkImportNumbersResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkImportNumbersResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkImportNumbersResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkImportNumbersResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/holdem/equity:
    post:
      operationId: value_hands_in_bulk
      tags:
      - bulk
      summary: Find the equity of hands and ranges, in bulk
      description: 'Each result is what `/holdem/equity` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkHoldemEquityRequest'
            example:
              requests:
              - id: a
                hands:
                - AhKh
                - QQ+,AKs,76s:0.5
                board: Jh7h2c
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","hands":["AhKh","QQ+,AKs,76s:0.5"],"board":"Jh7h2c"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHoldemEquityResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    method: exact
                    players:
                    - equity: 0.517631
                      win: 0.461157
                      tie: 0.112948
                      combinations: 1
                    - equity: 0.482369
                      win: 0.425895
                      tie: 0.112948
                      combinations: 18
                    assumptions:
                    - Every hand is shown down for one pot, with no further betting
                      and no side pots.
                    - A deal is as likely as the product of its hands' weights, and
                      no card is dealt twice.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkHoldemEquityResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkHoldemEquityResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkHoldemEquityResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHoldemEquityResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/holdem/outs:
    post:
      operationId: count_outs_in_bulk
      tags:
      - bulk
      summary: Find the chance of hitting a draw, in bulk
      description: 'Each result is what `/holdem/outs` would give, in the rows'' order.
        A bad row gets a problem of its own and sinks no other. One call may hold
        about a minute of work: a million of the quickest requests, or about 170 push/fold
        tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkHoldemOutsRequest'
            example:
              requests:
              - id: a
                outs: 9
                street: flop
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","outs":9,"street":"flop"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHoldemOutsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    next_card: 0.191489
                    by_river: 0.349676
                    assumptions:
                    - 'Only your two cards and the board are seen: that leaves 47
                      on the flop, 46 on the turn.'
                    - This is the chance of hitting an out, not of winning. Backdoor
                      draws are not counted.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkHoldemOutsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkHoldemOutsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkHoldemOutsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHoldemOutsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/preflop/solve:
    post:
      operationId: solve_preflop_in_bulk
      tags:
      - bulk
      summary: Solve the whole game before the flop, in bulk
      description: 'Each result is what `/preflop/solve` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPreflopSolveRequest'
            example:
              requests:
              - id: a
                stacks:
                - 6
                - 6
                hands: false
                min_reach: 0.1
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[6,6],"hands":false,"min_reach":0.1}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPreflopSolveResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    exploitability: 0.000456
                    converged: true
                    seats:
                    - position: SB
                      value: 6.043102
                      exploitability: 0.000456
                    - position: BB
                      value: 5.956898
                      exploitability: 0.000306
                    tree_size: 6
                    decisions:
                    - line: []
                      seat: 0
                      reach: 1.0
                      pot: 1.5
                      to_call: 0.5
                      actions:
                      - action: fold
                        share: 0.259757
                        range: 93s:0.063,92s:0.208,82s-83s,72s-73s,62s-63s,52s,43s:0.848,42s,32s,J3o:0.081,J2o:0.72,T5o:0.18,T4o:0.683,T2o-T3o,95o:0.612,92o-94o,86o:0.055,82o-85o,72o-75o,62o+,52o+,42o+,32o
                      - action: call
                        share: 0.129339
                        range: 99+,88:0.981,77:0.777,66:0.706,55:0.349,J7s:0.111,J6s:0.039,T9s:0.65,T8s:0.547,T7s:0.12,T3s:0.14,T2s,94s,93s:0.937,92s:0.792,84s:0.457,J6o:0.156,J4o-J5o,J3o:0.919,J2o:0.28,T9o:0.12,T6o,T5o:0.82,T4o:0.317,96o,95o:0.388,86o:0.892,76o:0.061
                      - action: raise 2
                        share: 0.00072
                        range: AKs:0.087,JTs:0.015,98s:0.073,53s:0.064
                      - action: all-in
                        share: 0.610185
                        range: 88:0.019,77:0.223,66:0.294,55:0.651,22-44,AKs:0.913,A2s-AQs,K2s+,Q2s+,JTs:0.985,J8s-J9s,J7s:0.889,J6s:0.961,J2s-J5s,T9s:0.35,T8s:0.453,T7s:0.88,T4s-T6s,T3s:0.86,98s:0.927,95s-97s,85s+,84s:0.543,74s+,64s+,54s,53s:0.936,43s:0.152,A2o+,K2o+,Q2o+,J7o+,J6o:0.844,T9o:0.88,T7o-T8o,97o+,87o,86o:0.054,76o:0.939
                      held:
                        fold: 93s:0.063,92s:0.208,82s-83s,72s-73s,62s-63s,52s,43s:0.848,42s,32s,J3o:0.081,J2o:0.72,T5o:0.18,T4o:0.683,T2o-T3o,95o:0.612,92o-94o,86o:0.055,82o-85o,72o-75o,62o+,52o+,42o+,32o
                        call: 99+,88:0.981,77:0.777,66:0.706,55:0.349,J7s:0.111,J6s:0.039,T9s:0.65,T8s:0.547,T7s:0.12,T3s:0.14,T2s,94s,93s:0.937,92s:0.792,84s:0.457,J6o:0.156,J4o-J5o,J3o:0.919,J2o:0.28,T9o:0.12,T6o,T5o:0.82,T4o:0.317,96o,95o:0.388,86o:0.892,76o:0.061
                        raise 2: AKs:0.087,JTs:0.015,98s:0.073,53s:0.064
                        all-in: 88:0.019,77:0.223,66:0.294,55:0.651,22-44,AKs:0.913,A2s-AQs,K2s+,Q2s+,JTs:0.985,J8s-J9s,J7s:0.889,J6s:0.961,J2s-J5s,T9s:0.35,T8s:0.453,T7s:0.88,T4s-T6s,T3s:0.86,98s:0.927,95s-97s,85s+,84s:0.543,74s+,64s+,54s,53s:0.936,43s:0.152,A2o+,K2o+,Q2o+,J7o+,J6o:0.844,T9o:0.88,T7o-T8o,97o+,87o,86o:0.054,76o:0.939
                      next_lines:
                        call:
                        - call
                        raise 2:
                        - raise 2
                        all-in:
                        - all-in
                    - line:
                      - call
                      seat: 1
                      reach: 0.129339
                      pot: 2.0
                      to_call: 0.0
                      actions:
                      - action: check
                        share: 0.47883
                        range: KK:0.059,QQ:0.154,JJ:0.74,22-TT,AJs:0.246,A6s:0.919,K6s:0.079,Q6s:0.823,Q5s:0.083,J8s+,J7s:0.835,J4s-J6s,J3s:0.735,J2s:0.157,T9s:0.06,T8s:0.138,T7s:0.12,T4s-T6s,T3s:0.44,T2s:0.076,96s,95s:0.892,94s:0.224,93s:0.082,92s:0.073,86s:0.081,85s:0.072,84s:0.07,83s:0.068,82s:0.057,76s:0.924,75s:0.902,74s:0.922,73s:0.863,72s,62s+,52s+,42s+,32s,AJo:0.944,A6o:0.917,K6o:0.07,Q6o:0.815,Q5o:0.094,J8o+,J7o:0.852,J4o-J6o,J3o:0.417,J2o:0.131,T9o:0.061,T8o:0.078,T7o:0.079,T4o-T6o,T3o:0.768,T2o:0.493,98o:0.054,97o:0.052,94o-96o,93o:0.873,92o:0.896,87o:0.052,86o:0.891,85o:0.476,84o:0.694,83o:0.728,82o:0.186,72o+,62o+,52o+,42o+,32o
                      - action: all-in
                        share: 0.52117
                        range: AA,KK:0.941,QQ:0.846,JJ:0.26,AQs+,AJs:0.754,A7s-ATs,A6s:0.081,A2s-A5s,K7s+,K6s:0.921,K2s-K5s,Q7s+,Q6s:0.177,Q5s:0.917,Q2s-Q4s,J7s:0.165,J3s:0.265,J2s:0.843,T9s:0.94,T8s:0.862,T7s:0.88,T3s:0.56,T2s:0.924,97s+,95s:0.108,94s:0.776,93s:0.918,92s:0.927,87s,86s:0.919,85s:0.928,84s:0.93,83s:0.932,82s:0.943,76s:0.076,75s:0.098,74s:0.078,73s:0.137,AQo+,AJo:0.056,A7o-ATo,A6o:0.083,A2o-A5o,K7o+,K6o:0.93,K2o-K5o,Q7o+,Q6o:0.185,Q5o:0.906,Q2o-Q4o,J7o:0.148,J3o:0.583,J2o:0.869,T9o:0.939,T8o:0.922,T7o:0.921,T3o:0.232,T2o:0.507,98o:0.946,97o:0.948,93o:0.127,92o:0.104,87o:0.948,86o:0.109,85o:0.524,84o:0.306,83o:0.272,82o:0.814
                      held:
                        check: KK:0.059,QQ:0.154,JJ:0.74,22-TT,AJs:0.246,A6s:0.919,K6s:0.079,Q6s:0.823,Q5s:0.083,J8s+,J7s:0.835,J4s-J6s,J3s:0.735,J2s:0.157,T9s:0.06,T8s:0.138,T7s:0.12,T4s-T6s,T3s:0.44,T2s:0.076,96s,95s:0.892,94s:0.224,93s:0.082,92s:0.073,86s:0.081,85s:0.072,84s:0.07,83s:0.068,82s:0.057,76s:0.924,75s:0.902,74s:0.922,73s:0.863,72s,62s+,52s+,42s+,32s,AJo:0.944,A6o:0.917,K6o:0.07,Q6o:0.815,Q5o:0.094,J8o+,J7o:0.852,J4o-J6o,J3o:0.417,J2o:0.131,T9o:0.061,T8o:0.078,T7o:0.079,T4o-T6o,T3o:0.768,T2o:0.493,98o:0.054,97o:0.052,94o-96o,93o:0.873,92o:0.896,87o:0.052,86o:0.891,85o:0.476,84o:0.694,83o:0.728,82o:0.186,72o+,62o+,52o+,42o+,32o
                        all-in: AA,KK:0.941,QQ:0.846,JJ:0.26,AQs+,AJs:0.754,A7s-ATs,A6s:0.081,A2s-A5s,K7s+,K6s:0.921,K2s-K5s,Q7s+,Q6s:0.177,Q5s:0.917,Q2s-Q4s,J7s:0.165,J3s:0.265,J2s:0.843,T9s:0.94,T8s:0.862,T7s:0.88,T3s:0.56,T2s:0.924,97s+,95s:0.108,94s:0.776,93s:0.918,92s:0.927,87s,86s:0.919,85s:0.928,84s:0.93,83s:0.932,82s:0.943,76s:0.076,75s:0.098,74s:0.078,73s:0.137,AQo+,AJo:0.056,A7o-ATo,A6o:0.083,A2o-A5o,K7o+,K6o:0.93,K2o-K5o,Q7o+,Q6o:0.185,Q5o:0.906,Q2o-Q4o,J7o:0.148,J3o:0.583,J2o:0.869,T9o:0.939,T8o:0.922,T7o:0.921,T3o:0.232,T2o:0.507,98o:0.946,97o:0.948,93o:0.127,92o:0.104,87o:0.948,86o:0.109,85o:0.524,84o:0.306,83o:0.272,82o:0.814
                      next_lines:
                        all-in:
                        - call
                        - all-in
                    - line:
                      - all-in
                      seat: 1
                      reach: 0.610185
                      pot: 7.0
                      to_call: 5.0
                      actions:
                      - action: fold
                        share: 0.440881
                        range: J3s:0.888,J2s,T2s-T5s,96s:0.055,92s-95s,82s-85s,72s-75s,62s+,52s+,42s+,32s,Q3o:0.338,Q2o,J2o-J6o,T2o-T7o,98o:0.065,92o-97o,82o+,72o+,62o+,52o+,42o+,32o
                      - action: call
                        share: 0.559119
                        range: 22+,A2s+,K2s+,Q2s+,J4s+,J3s:0.112,T6s+,97s+,96s:0.945,86s+,76s,A2o+,K2o+,Q4o+,Q3o:0.662,J7o+,T8o+,98o:0.935
                      held:
                        fold: J3s:0.888,J2s,T2s-T5s,96s:0.055,92s-95s,82s-85s,72s-75s,62s+,52s+,42s+,32s,Q3o:0.338,Q2o,J2o-J6o,T2o-T7o,98o:0.065,92o-97o,82o+,72o+,62o+,52o+,42o+,32o
                        call: 22+,A2s+,K2s+,Q2s+,J4s+,J3s:0.112,T6s+,97s+,96s:0.945,86s+,76s,A2o+,K2o+,Q4o+,Q3o:0.662,J7o+,T8o+,98o:0.935
                      next_lines: {}
                    assumptions:
                    - Only this hand counts, and everyone keeps to the tree's actions
                      and plays the equilibrium.
                    - A pot holds three to five players, and the rest then fold. Over
                      three are valued roughly.
                    - A pot with chips behind is played on in two rounds of betting,
                      with hands in buckets. That is the largest error, and it grows
                      with the stacks.
                    - The exploitability is within this model, with the play after
                      the flop held as it is.
                    - The rarer a decision is, the rougher its ranges are.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPreflopSolveResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPreflopSolveResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPreflopSolveResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPreflopSolveResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/preflop/judge:
    post:
      operationId: judge_preflop_action_in_bulk
      tags:
      - bulk
      summary: Judge one action before the flop, in bulk
      description: 'Each result is what `/preflop/judge` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPreflopJudgeRequest'
            example:
              requests:
              - id: a
                stacks:
                - 6
                - 6
                line:
                - raise 2
                hand: AA
                action: fold
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[6,6],"line":["raise 2"],"hand":"AA","action":"fold"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPreflopJudgeResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    action: fold
                    best: all-in
                    gains:
                      fold: 0.0
                      call: 4.192752
                      all-in: 5.178335
                    loss: 5.178335
                    loss_big_blinds: 5.178335
                    big_blind_worth: 1.0
                    model_error: 1.255667
                    is_mistake: true
                    assumed_ranges:
                    - seat: 0
                      action: raise 2
                      share: 0.661538
                      range: 22+,A2s+,K2s+,Q2s+,J2s+,T4s+,T3s:0.9,95s+,94s:0.53,85s+,84s:0.71,75s+,74s:0.92,64s+,54s,A2o+,K2o+,Q4o+,J6o+,T7o+,T6o:0.8,97o+,96o:0.87,87o,86o:0.91,76o
                    assumptions:
                    - A decision is solved for its own table, with the sizes that
                      were played and the likeliest ways for the hand to go on. The
                      others are taken to play the equilibrium.
                    - Against real opponents another play may have been better.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPreflopJudgeResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPreflopJudgeResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPreflopJudgeResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPreflopJudgeResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/push-fold/solve:
    post:
      operationId: solve_push_fold_in_bulk
      tags:
      - bulk
      summary: Solve a push/fold spot, in bulk
      description: 'Each result is what `/push-fold/solve` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPushFoldSolveRequest'
            example:
              requests:
              - id: a
                stacks:
                - 10
                - 10
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","stacks":[10,10]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldSolveResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    exploitability: 0.0
                    converged: true
                    seats:
                    - position: SB
                      value: 9.954629
                      push:
                        share: 0.582821
                        range: 22+,A2s+,K2s+,Q2s+,J3s+,T4s+,95s+,84s+,74s+,64s+,53s+,43s:0.705,A2o+,K2o+,Q7o+,J8o+,T8o+,97o+,87o,76o
                        hands:
                          AA:
                            frequency: 1.0
                            gain: 3.477862
                          AKs:
                            frequency: 1.0
                            gain: 2.277044
                          AQs:
                            frequency: 1.0
                            gain: 2.089171
                      calls: []
                      overcalls: []
                    - position: BB
                      value: 10.045371
                      push: null
                      calls:
                      - share: 0.373761
                        range: 22+,A2s+,K2s+,Q7s+,Q6s:0.402,J8s+,T9s,A2o+,K5o+,Q9o+,JTo
                        hands:
                          AA:
                            frequency: 1.0
                            gain: 7.923655
                          AKs:
                            frequency: 1.0
                            gain: 4.324904
                          AQs:
                            frequency: 1.0
                            gain: 3.915425
                        against: 0
                      overcalls: []
                    assumptions:
                    - The first player pushes or folds, and the other calls or folds.
                      Nobody limps.
                    - Card removal holds between the pusher and each player behind.
                      Earlier folds say nothing.
                    - Only this hand counts, and the others play the equilibrium too.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPushFoldSolveResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPushFoldSolveResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPushFoldSolveResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldSolveResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/push-fold/chart:
    post:
      operationId: get_push_fold_chart_in_bulk
      tags:
      - bulk
      summary: Look up a push/fold chart, in bulk
      description: 'Each result is what `/push-fold/chart` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPushFoldChartRequest'
            example:
              requests:
              - id: a
                table_size: 2
                stack: 7.5
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","table_size":2,"stack":7.5}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldChartResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    exploitability: 0.0
                    converged: true
                    seats:
                    - position: SB
                      value: 7.50623
                      push:
                        share: 0.644042
                        range: 22+,A2s+,K2s+,Q2s+,J2s+,T3s+,95s+,84s+,74s+,64s+,53s+,43s,A2o+,K2o+,Q3o+,J7o+,T7o+,97o+,87o,76o
                        hands:
                          AA:
                            frequency: 1.0
                            gain: 3.332281
                          AKs:
                            frequency: 1.0
                            gain: 2.174788
                          AQs:
                            frequency: 1.0
                            gain: 2.017417
                      calls: []
                      overcalls: []
                    - position: BB
                      value: 7.49377
                      push: null
                      calls:
                      - share: 0.466063
                        range: 22+,A2s+,K2s+,Q3s+,J7s+,T8s+,98s,A2o+,K2o+,Q7o+,J8o+,T9o
                        hands:
                          AA:
                            frequency: 1.0
                            gain: 6.223106
                          AKs:
                            frequency: 1.0
                            gain: 3.522109
                          AQs:
                            frequency: 1.0
                            gain: 3.293713
                        against: 0
                      overcalls: []
                    assumptions:
                    - 'All stacks are equal before posting, and chips count at face
                      value: no ICM and no bounties.'
                    - The first player pushes or folds, and the other calls or folds.
                      Nobody limps.
                    - Card removal holds between the pusher and each player behind.
                      Earlier folds say nothing.
                    - Only this hand counts, and the others play the equilibrium too.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPushFoldChartResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPushFoldChartResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPushFoldChartResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldChartResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/push-fold/reshove:
    post:
      operationId: solve_reshove_in_bulk
      tags:
      - bulk
      summary: Solve an all-in over an open raise, in bulk
      description: 'Each result is what `/push-fold/reshove` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkPushFoldReshoveRequest'
            example:
              requests:
              - id: a
                table_size: 9
                stack: 15
                opener: 6
                hero: 8
                open_range: 40%
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","table_size":9,"stack":15,"opener":6,"hero":8,"open_range":"40%"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldReshoveResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    exploitability: 1.0e-06
                    converged: true
                    open_size: 2.2
                    open:
                      share: 0.402715
                      range: 22+,A2s+,K2s+,Q8s+,J8s+,T7s+,96s+,86s+,75s+,65s,54s,A2o+,KTo+,Q9o+,J9o+,T8o+,97o+
                      hands:
                        AA:
                          frequency: 1.0
                        AKs:
                          frequency: 1.0
                        AQs:
                          frequency: 1.0
                    reshove:
                      share: 0.293848
                      range: 22+,A2s+,K7s+,K6s:0.251,Q9s+,Q8s:0.66,J8s+,T8s+,98s,87s,76s,A2o+,KTo+,QJo
                      hands:
                        AA:
                          frequency: 1.0
                          gain: 8.275104
                        AKs:
                          frequency: 1.0
                          gain: 4.844264
                        AQs:
                          frequency: 1.0
                          gain: 4.282041
                    call:
                      share: 0.246881
                      range: 22+,A2s+,K9s+,QTs+,Q9s:0.118,JTs,A4o+,A3o:0.985,KTo+,QJo:0.422
                      hands:
                        AA:
                          frequency: 1.0
                          gain: 13.191201
                        AKs:
                          frequency: 1.0
                          gain: 7.008098
                        AQs:
                          frequency: 1.0
                          gain: 6.178295
                    assumptions:
                    - The opener's range is fixed. The reshove and the opener's call
                      are solved together.
                    - Everyone else folds, which makes a reshove from an early seat
                      look too good.
                    - The hero goes all in or folds. A flat call, which the big blind
                      often prefers, is left out.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkPushFoldReshoveResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkPushFoldReshoveResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkPushFoldReshoveResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkPushFoldReshoveResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/history/read:
    post:
      operationId: read_history_in_bulk
      tags:
      - bulk
      summary: Read the hands of a tournament's hand history, in bulk
      description: 'Each result is what `/history/read` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkHistoryReadRequest'
            example:
              requests:
              - id: a
                text: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No
                  Limit - Level V (100/200) - 2025/03/01 21:00:30 ET

                  Table ''7 1'' 6-max Seat #2 is the button

                  Seat 1: Ann (2000 in chips)

                  Seat 2: Bo (1900 in chips)

                  Bo: posts small blind 100

                  Ann: posts big blind 200

                  *** HOLE CARDS ***

                  Dealt to Ann [Kd Kc]

                  Bo: raises 1700 to 1900 and is all-in

                  Ann: calls 1700

                  *** FLOP *** [2c 7d Qd]

                  *** TURN *** [2c 7d Qd] [9s]

                  *** RIVER *** [2c 7d Qd 9s] [3h]

                  *** SHOW DOWN ***

                  Ann: shows [Kd Kc] (a pair of Kings)

                  Bo: shows [Qs Qh] (three of a kind, Queens)

                  Bo collected 3800 from pot

                  *** SUMMARY ***

                  Total pot 3800 | Rake 0

                  '
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","text":"PokerStars Hand #102: Tournament #7, $9+$1
                USD Hold''em No Limit - Level V (100/200) - 2025/03/01 21:00:30 ET\nTable
                ''7 1'' 6-max Seat #2 is the button\nSeat 1: Ann (2000 in chips)\nSeat
                2: Bo (1900 in chips)\nBo: posts small blind 100\nAnn: posts big blind
                200\n*** HOLE CARDS ***\nDealt to Ann [Kd Kc]\nBo: raises 1700 to
                1900 and is all-in\nAnn: calls 1700\n*** FLOP *** [2c 7d Qd]\n***
                TURN *** [2c 7d Qd] [9s]\n*** RIVER *** [2c 7d Qd 9s] [3h]\n*** SHOW
                DOWN ***\nAnn: shows [Kd Kc] (a pair of Kings)\nBo: shows [Qs Qh]
                (three of a kind, Queens)\nBo collected 3800 from pot\n*** SUMMARY
                ***\nTotal pot 3800 | Rake 0\n"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHistoryReadResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    hands:
                    - id: '102'
                      line: 1
                      room: PokerStars
                      tournament: '7'
                      table: 7 1
                      time: '2025-03-01 21:00:30'
                      names:
                      - Bo
                      - Ann
                      seat_numbers:
                      - 2
                      - 1
                      stacks:
                      - 1900.0
                      - 2000.0
                      small_blind: 100.0
                      big_blind: 200.0
                      ante: 0.0
                      big_blind_ante: 0.0
                      antes:
                      - 0.0
                      - 0.0
                      posted:
                      - 100.0
                      - 200.0
                      hero: 1
                      cards:
                      - QsQh
                      - KdKc
                      board: 2c7dQd9s3h
                      actions:
                      - seat: 0
                        street: preflop
                        action: raise
                        amount: 1800.0
                        all_in: true
                      - seat: 1
                        street: preflop
                        action: call
                        amount: 1700.0
                        all_in: false
                      final_stacks:
                      - 3800.0
                      - 100.0
                    skipped: []
                    assumptions:
                    - Each hand was replayed, and its chips, betting, cards and summary
                      agree.
                    - A hand of hold'em that names no betting limit is taken for no-limit.
                    - Bounties are as written. PokerStars and Winamax write the whole
                      bounty, and not only its cash part. A mystery bounty is drawn
                      at random, so it is not the amount written.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkHistoryReadResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkHistoryReadResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkHistoryReadResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHistoryReadResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/history/review:
    post:
      operationId: review_history_in_bulk
      tags:
      - bulk
      summary: Review a player's decisions before the flop, and their luck, in bulk
      description: 'Each result is what `/history/review` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkHistoryReviewRequest'
            example:
              requests:
              - id: a
                text: 'PokerStars Hand #102: Tournament #7, $9+$1 USD Hold''em No
                  Limit - Level V (100/200) - 2025/03/01 21:00:30 ET

                  Table ''7 1'' 6-max Seat #2 is the button

                  Seat 1: Ann (2000 in chips)

                  Seat 2: Bo (1900 in chips)

                  Bo: posts small blind 100

                  Ann: posts big blind 200

                  *** HOLE CARDS ***

                  Dealt to Ann [Kd Kc]

                  Bo: raises 1700 to 1900 and is all-in

                  Ann: calls 1700

                  *** FLOP *** [2c 7d Qd]

                  *** TURN *** [2c 7d Qd] [9s]

                  *** RIVER *** [2c 7d Qd 9s] [3h]

                  *** SHOW DOWN ***

                  Ann: shows [Kd Kc] (a pair of Kings)

                  Bo: shows [Qs Qh] (three of a kind, Queens)

                  Bo collected 3800 from pot

                  *** SUMMARY ***

                  Total pot 3800 | Rake 0

                  '
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","text":"PokerStars Hand #102: Tournament #7, $9+$1
                USD Hold''em No Limit - Level V (100/200) - 2025/03/01 21:00:30 ET\nTable
                ''7 1'' 6-max Seat #2 is the button\nSeat 1: Ann (2000 in chips)\nSeat
                2: Bo (1900 in chips)\nBo: posts small blind 100\nAnn: posts big blind
                200\n*** HOLE CARDS ***\nDealt to Ann [Kd Kc]\nBo: raises 1700 to
                1900 and is all-in\nAnn: calls 1700\n*** FLOP *** [2c 7d Qd]\n***
                TURN *** [2c 7d Qd] [9s]\n*** RIVER *** [2c 7d Qd 9s] [3h]\n*** SHOW
                DOWN ***\nAnn: shows [Kd Kc] (a pair of Kings)\nBo: shows [Qs Qh]
                (three of a kind, Queens)\nBo collected 3800 from pot\n*** SUMMARY
                ***\nTotal pot 3800 | Rake 0\n"}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHistoryReviewResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    unit: chips
                    summary:
                      hands: 1
                      hands_played: 1
                      judged: 1
                      not_judged: 0
                      not_judged_because: {}
                      mistakes: 0
                      loss: 0.0
                      luck: -3087.29805
                      loss_big_blinds: 0.0
                      luck_big_blinds: -15.43649
                    leaks: []
                    tournaments:
                    - room: PokerStars
                      id: '7'
                      files: []
                      hands: 1
                      valued_by: chips
                      detail: 1 hand valued in chips, because no prizes were found.
                    decisions:
                    - hand: '102'
                      line: 1
                      tournament: '7'
                      time: '2025-03-01 21:00:30'
                      situation: call
                      cards: KdKc
                      hand_class: KK
                      position: BB
                      big_blinds: 9.5
                      depth: up to 10
                      actions_before:
                      - all-in
                      seats_before:
                      - 0
                      action: call
                      played: true
                      seat: 1
                      against: 0
                      spot:
                        stacks:
                        - 1900.0
                        - 2000.0
                        small_blind: 100.0
                        big_blind: 200.0
                        ante: 0.0
                        big_blind_ante: 0.0
                        overcalls: true
                      all_in_or_fold: false
                      unit: chips
                      best: call
                      gains:
                        fold: 0.0
                        call: 1331.181602
                      loss: 0.0
                      loss_big_blinds: 0.0
                      big_blind_worth: 200.0
                      model_error: 162.11816
                      is_mistake: false
                      assumed_ranges: []
                      gain: 1331.181602
                    all_ins:
                    - hand: '102'
                      line: 1
                      street: preflop
                      cards: KdKc
                      expected: 3187.29805
                      actual: 100.0
                      unit: chips
                      luck_big_blinds: -15.43649
                    not_judged: []
                    hands:
                    - id: '102'
                      line: 1
                      time: '2025-03-01 21:00:30'
                    skipped: []
                    unread_files: []
                    assumptions:
                    - A decision is solved for its own table, with the sizes that
                      were played and the likeliest ways for the hand to go on. The
                      others are taken to play the equilibrium.
                    - Against real opponents another play may have been better.
                    - Luck counts only the cards that came after the last chips went
                      in, in the hero's showdowns.
                    - The review is in chips, so it leaves out the prizes.
                    - No bounties are counted. Not every room's history shows that
                      there were any.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkHistoryReviewResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkHistoryReviewResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkHistoryReviewResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkHistoryReviewResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bankroll/risk-of-ruin:
    post:
      operationId: find_risk_of_ruin_in_bulk
      tags:
      - bulk
      summary: Find the risk of ruin in a cash game, in bulk
      description: 'Each result is what `/bankroll/risk-of-ruin` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBankrollRiskOfRuinRequest'
            example:
              requests:
              - id: a
                win_rate: 5
                std_dev: 100
                bankroll: 2000
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","win_rate":5,"std_dev":100,"bankroll":2000}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollRiskOfRuinResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    risk_of_ruin: 0.135335
                    assumptions:
                    - Results per 100 hands are independent and normal, at fixed stakes,
                      with no withdrawals.
                    - The win rate is taken as known. Yours is an estimate, which
                      makes the real risk larger.
                    - The risk of ruin is for endless play, and is rough below a few
                      buy-ins.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBankrollRiskOfRuinResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBankrollRiskOfRuinResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBankrollRiskOfRuinResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollRiskOfRuinResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bankroll/requirement:
    post:
      operationId: find_bankroll_requirement_in_bulk
      tags:
      - bulk
      summary: Find the bankroll for a chosen risk, in bulk
      description: 'Each result is what `/bankroll/requirement` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBankrollRequirementRequest'
            example:
              requests:
              - id: a
                game: cash
                risk: 0.05
                win_rate: 2.5
                std_dev: 100
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","game":"cash","risk":0.05,"win_rate":2.5,"std_dev":100}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollRequirementResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    bankroll: 5991.464547
                    buy_ins: 59.914645
                    guideline:
                      fewest_buy_ins: 20
                      most_buy_ins: 50
                      low: 2000.0
                      high: 5000.0
                      detail: 'A rule of thumb, not a result: 20 to 50 buy-ins.'
                    assumptions:
                    - Results per 100 hands are independent and normal, at fixed stakes,
                      with no withdrawals.
                    - The win rate is taken as known. Yours is an estimate, which
                      makes the real risk larger.
                    - Play never ends, and the stakes never change.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBankrollRequirementResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBankrollRequirementResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBankrollRequirementResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollRequirementResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bankroll/variance:
    post:
      operationId: find_variance_in_bulk
      tags:
      - bulk
      summary: Find the range of results over some hands, in bulk
      description: 'Each result is what `/bankroll/variance` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBankrollVarianceRequest'
            example:
              requests:
              - id: a
                win_rate: 2.5
                std_dev: 100
                hands: 100000
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","win_rate":2.5,"std_dev":100,"hands":100000}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollVarianceResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    expected: 2500.0
                    std_dev: 3162.27766
                    low: -3697.950323
                    high: 8697.950323
                    loss_probability: 0.214598
                    assumptions:
                    - Results per 100 hands are independent and normal, at fixed stakes,
                      with no withdrawals.
                    - The win rate is taken as known. Yours is an estimate, which
                      makes the real risk larger.
                    - The range is rough under about a thousand hands.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBankrollVarianceResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBankrollVarianceResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBankrollVarianceResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollVarianceResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bankroll/downswings:
    post:
      operationId: simulate_downswings_in_bulk
      tags:
      - bulk
      summary: Simulate how deep and long downswings get, in bulk
      description: 'Each result is what `/bankroll/downswings` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBankrollDownswingsRequest'
            example:
              requests:
              - id: a
                win_rate: 2.5
                std_dev: 100
                hands: 50000
                runs: 2000
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","win_rate":2.5,"std_dev":100,"hands":50000,"runs":2000}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollDownswingsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    runs: 2000
                    seed: 0
                    final:
                      mean: 1259.63839
                      standard_error: 48.765303
                      std_dev: 2180.850638
                      quantiles:
                      - probability: 0.01
                        value: -3790.251453
                      - probability: 0.025
                        value: -3012.962692
                      - probability: 0.05
                        value: -2241.878997
                      - probability: 0.1
                        value: -1465.588213
                      - probability: 0.25
                        value: -220.559119
                      - probability: 0.5
                        value: 1260.422086
                      - probability: 0.75
                        value: 2743.808208
                      - probability: 0.9
                        value: 4028.168532
                      - probability: 0.95
                        value: 4792.507316
                      - probability: 0.975
                        value: 5388.536168
                      - probability: 0.99
                        value: 6457.805184
                    max_depth:
                      mean: 2225.211043
                      standard_error: 20.110997
                      std_dev: 899.39111
                      quantiles:
                      - probability: 0.01
                        value: 907.348179
                      - probability: 0.025
                        value: 1026.315668
                      - probability: 0.05
                        value: 1142.783546
                      - probability: 0.1
                        value: 1282.497968
                      - probability: 0.25
                        value: 1578.597364
                      - probability: 0.5
                        value: 2044.091006
                      - probability: 0.75
                        value: 2655.008205
                      - probability: 0.9
                        value: 3420.840377
                      - probability: 0.95
                        value: 3991.116572
                      - probability: 0.975
                        value: 4501.829648
                      - probability: 0.99
                        value: 5085.517759
                      passing:
                      - size: 500.0
                        probability: 1.0
                        standard_error: 0.0005
                      - size: 1000.0
                        probability: 0.978
                        standard_error: 0.003315
                      - size: 2000.0
                        probability: 0.5175
                        standard_error: 0.011174
                      - size: 3000.0
                        probability: 0.167
                        standard_error: 0.008347
                      - size: 5000.0
                        probability: 0.012
                        standard_error: 0.002483
                      - size: 10000.0
                        probability: 0.0
                        standard_error: 0.0005
                    max_length:
                      mean: 26024.9
                      standard_error: 274.272297
                      std_dev: 12265.829988
                      quantiles:
                      - probability: 0.01
                        value: 7000.0
                      - probability: 0.025
                        value: 8200.0
                      - probability: 0.05
                        value: 9300.0
                      - probability: 0.1
                        value: 11200.0
                      - probability: 0.25
                        value: 16000.0
                      - probability: 0.5
                        value: 23900.0
                      - probability: 0.75
                        value: 35600.0
                      - probability: 0.9
                        value: 45500.0
                      - probability: 0.95
                        value: 48600.0
                      - probability: 0.975
                        value: 49600.0
                      - probability: 0.99
                        value: 50000.0
                      passing:
                      - size: 5000.0
                        probability: 0.999
                        standard_error: 0.000865
                      - size: 10000.0
                        probability: 0.933
                        standard_error: 0.005607
                      - size: 20000.0
                        probability: 0.6125
                        standard_error: 0.010894
                      - size: 50000.0
                        probability: 0.0
                        standard_error: 0.0005
                      - size: 100000.0
                        probability: 0.0
                        standard_error: 0.0005
                      - size: 200000.0
                        probability: 0.0
                        standard_error: 0.0005
                    path_hands:
                    - 0
                    - 300
                    - 600
                    paths:
                    - - 0.0
                      - -42.555169
                      - 172.322182
                    - - 0.0
                      - -211.75119
                      - -301.529732
                    - - 0.0
                      - -124.448273
                      - 31.088569
                    - - 0.0
                      - 445.978077
                      - 761.636942
                    - - 0.0
                      - -217.449777
                      - -204.706552
                    - - 0.0
                      - 233.762255
                      - 5.839067
                    - - 0.0
                      - -154.094228
                      - 51.775821
                    - - 0.0
                      - 177.866054
                      - -53.583089
                    - - 0.0
                      - -116.043218
                      - 128.524086
                    - - 0.0
                      - 51.042365
                      - 329.897906
                    - - 0.0
                      - 306.447468
                      - 258.837052
                    - - 0.0
                      - -110.505711
                      - -63.467189
                    - - 0.0
                      - -342.946266
                      - -375.240805
                    - - 0.0
                      - -80.406404
                      - -47.374273
                    - - 0.0
                      - 352.017708
                      - 548.766895
                    - - 0.0
                      - -24.440491
                      - 267.666733
                    - - 0.0
                      - -148.126002
                      - -315.915802
                    - - 0.0
                      - -173.300825
                      - -64.749036
                    - - 0.0
                      - -105.762886
                      - 24.499233
                    - - 0.0
                      - 170.474643
                      - -102.968738
                    band:
                      expected:
                      - 0.0
                      - 7.5
                      - 15.0
                      low:
                      - 0.0
                      - -331.97572
                      - -465.091168
                      high:
                      - 0.0
                      - 346.97572
                      - 495.091168
                    assumptions:
                    - Results per 100 hands are independent and normal, at fixed stakes,
                      with no withdrawals.
                    - The win rate is taken as known. Yours is an estimate, which
                      makes the real risk larger.
                    - A downswing that is still open at the end counts as far as it
                      has got.
                    - Results are seen every 100 hands, so real downswings are about
                      one deviation deeper.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBankrollDownswingsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBankrollDownswingsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBankrollDownswingsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollDownswingsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/bankroll/tournament-variance:
    post:
      operationId: simulate_tournaments_in_bulk
      tags:
      - bulk
      summary: Simulate a run of tournaments, in bulk
      description: 'Each result is what `/bankroll/tournament-variance` would give,
        in the rows'' order. A bad row gets a problem of its own and sinks no other.
        One call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkBankrollTournamentVarianceRequest'
            example:
              requests:
              - id: a
                buy_in: 10
                fee: 1
                entrants: 9
                prizes:
                - 45
                - 27
                - 18
                roi: 0.1
                tournaments: 200
                bankroll: 220
                staking:
                  share: 0.5
                  markup: 1.05
                  backer_bankroll: 150
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","buy_in":10,"fee":1,"entrants":9,"prizes":[45,27,18],"roi":0.1,"tournaments":200,"bankroll":220,"staking":{"share":0.5,"markup":1.05,"backer_bankroll":150}}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollTournamentVarianceResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    expected: 220.0
                    std_dev: 233.981149
                    itm: 0.396043
                    runs: 30000
                    seed: 0
                    quantiles:
                    - probability: 0.01
                      value: -319.0
                    - probability: 0.025
                      value: -238.0
                    - probability: 0.05
                      value: -166.0
                    - probability: 0.1
                      value: -76.0
                    - probability: 0.25
                      value: 59.0
                    - probability: 0.5
                      value: 221.0
                    - probability: 0.75
                      value: 383.0
                    - probability: 0.9
                      value: 527.0
                    - probability: 0.95
                      value: 617.0
                    - probability: 0.975
                      value: 689.0
                    - probability: 0.99
                      value: 779.0
                    loss_probability: 0.175333
                    risk_of_ruin: 0.109033
                    loss_probability_standard_error: 0.002195
                    risk_of_ruin_standard_error: 0.0018
                    staking:
                      backer:
                        entry: 5.775
                        expected: 55.0
                        expected_standard_error: 0.0
                        quantiles:
                        - probability: 0.01
                          value: -214.5
                        - probability: 0.025
                          value: -174.0
                        - probability: 0.05
                          value: -138.0
                        - probability: 0.1
                          value: -93.0
                        - probability: 0.25
                          value: -25.5
                        - probability: 0.5
                          value: 55.5
                        - probability: 0.75
                          value: 136.5
                        - probability: 0.9
                          value: 208.5
                        - probability: 0.95
                          value: 253.5
                        - probability: 0.975
                          value: 289.5
                        - probability: 0.99
                          value: 334.5
                        loss_probability: 0.3166
                        loss_probability_standard_error: 0.002686
                        risk_of_ruin: 0.100067
                        risk_of_ruin_standard_error: 0.001733
                        paths:
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - 16.725
                          - 10.95
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - 3.225
                          - 10.95
                        - - 0.0
                          - -5.775
                          - 1.95
                        - - 0.0
                          - -5.775
                          - -2.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - 16.725
                          - 10.95
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - -5.775
                          - -2.55
                        - - 0.0
                          - 3.225
                          - -2.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - 16.725
                          - 10.95
                        - - 0.0
                          - 7.725
                          - 24.45
                        - - 0.0
                          - 3.225
                          - -2.55
                        - - 0.0
                          - -5.775
                          - -11.55
                        - - 0.0
                          - 7.725
                          - 1.95
                      player:
                        entry: 5.225
                        expected: 165.0
                        expected_standard_error: 0.0
                        quantiles:
                        - probability: 0.01
                          value: -104.5
                        - probability: 0.025
                          value: -64.0
                        - probability: 0.05
                          value: -28.0
                        - probability: 0.1
                          value: 17.0
                        - probability: 0.25
                          value: 84.5
                        - probability: 0.5
                          value: 165.5
                        - probability: 0.75
                          value: 246.5
                        - probability: 0.9
                          value: 318.5
                        - probability: 0.95
                          value: 363.5
                        - probability: 0.975
                          value: 399.5
                        - probability: 0.99
                          value: 444.5
                        loss_probability: 0.080067
                        loss_probability_standard_error: 0.001567
                        risk_of_ruin: 0.001367
                        risk_of_ruin_standard_error: 0.000216
                        paths:
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - 17.275
                          - 12.05
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - 3.775
                          - 12.05
                        - - 0.0
                          - -5.225
                          - 3.05
                        - - 0.0
                          - -5.225
                          - -1.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - 17.275
                          - 12.05
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - -5.225
                          - -1.45
                        - - 0.0
                          - 3.775
                          - -1.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - 17.275
                          - 12.05
                        - - 0.0
                          - 8.275
                          - 25.55
                        - - 0.0
                          - 3.775
                          - -1.45
                        - - 0.0
                          - -5.225
                          - -10.45
                        - - 0.0
                          - 8.275
                          - 3.05
                      path_tournaments:
                      - 0
                      - 1
                      - 2
                      makeup: null
                    assumptions:
                    - Every tournament has this field and these prizes, with no re-entries
                      or bounties.
                    - Each place is likelier than the next by one factor, which is
                      set to yield the ROI.
                    - The ROI is taken as known. Yours is an estimate, which makes
                      the real risk larger.
                    - A player is ruined when they cannot pay the next entry.
                    - The risk of ruin is for these tournaments alone. Elsewhere a
                      ruined player plays on.
                    - The backer pays their share of each entry, fee included, times
                      the markup, and gets that share of each prize. The player pays
                      the rest, and keeps the markup.
                    - A side is ruined when it cannot pay its part of the next entry.
                      The other plays on as before.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkBankrollTournamentVarianceResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkBankrollTournamentVarianceResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkBankrollTournamentVarianceResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkBankrollTournamentVarianceResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/pot-odds:
    post:
      operationId: find_pot_odds_in_bulk
      tags:
      - bulk
      summary: Find the pot odds and the EV of a call, in bulk
      description: 'Each result is what `/calculators/pot-odds` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsPotOddsRequest'
            example:
              requests:
              - id: a
                pot: 150
                call: 50
                equity: 0.3
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","pot":150,"call":50,"equity":0.3}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsPotOddsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    required_equity: 0.25
                    ev: 10.0
                    steps:
                    - Pot after the call = 150 + 50 = 200
                    - Required equity = 50 ÷ 200 = 0.25
                    - EV of the call = 0.3 × 200 - 50 = 10
                    assumptions:
                    - The call ends the betting, so there are no implied odds.
                    - Chips count at face value, and there is no rake. Tournament
                      prizes are left out.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsPotOddsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsPotOddsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsPotOddsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsPotOddsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/tournament-results:
    post:
      operationId: sum_tournament_results_in_bulk
      tags:
      - bulk
      summary: Find the profit, ROI and in-the-money share, in bulk
      description: 'Each result is what `/calculators/tournament-results` would give,
        in the rows'' order. A bad row gets a problem of its own and sinks no other.
        One call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsTournamentResultsRequest'
            example:
              requests:
              - id: a
                results:
                - buy_in: 11
                  cash: 0
                - buy_in: 22
                  cash: 88
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","results":[{"buy_in":11,"cash":0},{"buy_in":22,"cash":88}]}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsTournamentResultsResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    profit: 55.0
                    roi: 1.666667
                    itm: 0.5
                    steps:
                    - Buy-ins = the sum over 2 tournaments = 33
                    - Cashes = the sum over 2 tournaments = 88
                    - Profit = 88 - 33 = 55
                    - ROI = 55 ÷ 33 = 1.666667
                    - In the money = 1 ÷ 2 = 0.5
                    assumptions:
                    - Any cash above 0 counts as in the money, even a bounty.
                    - 'This is what happened, not an edge: a few big scores decide
                      the ROI over thousands of events.'
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsTournamentResultsResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsTournamentResultsResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsTournamentResultsResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsTournamentResultsResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/win-rate:
    post:
      operationId: find_win_rate_in_bulk
      tags:
      - bulk
      summary: Find a cash win rate, and how sure it is, in bulk
      description: 'Each result is what `/calculators/win-rate` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsWinRateRequest'
            example:
              requests:
              - id: a
                profit: 500
                big_blind: 0.5
                hands: 20000
                hours: 50
                std_dev: 100
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","profit":500,"big_blind":0.5,"hands":20000,"hours":50,"std_dev":100}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsWinRateResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    profit: 500.0
                    big_blinds: 1000.0
                    win_rate: 5.0
                    hourly: 10.0
                    low: -8.859038
                    high: 18.859038
                    steps:
                    - Big blinds won = 500 ÷ 0.5 = 1000
                    - Win rate = 1000 ÷ 20000 × 100 = 5
                    - Hourly = 500 ÷ 50 = 10
                    - Margin = 1.959964 × 100 ÷ √(20000 ÷ 100) = 13.859038
                    - Low = 5 - 13.859038 = -8.859038
                    - High = 5 + 13.859038 = 18.859038
                    assumptions:
                    - All hands were at one big blind, and the profit is after rake.
                    - The range takes results as independent and normal. It is rough
                      under 1,000 hands.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsWinRateResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsWinRateResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsWinRateResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsWinRateResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/rake:
    post:
      operationId: take_rake_in_bulk
      tags:
      - bulk
      summary: Find the rake and the rakeback of a pot, in bulk
      description: 'Each result is what `/calculators/rake` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsRakeRequest'
            example:
              requests:
              - id: a
                pot: 60
                rate: 0.05
                rakeback: 0.3
                dealt_in: 6
                contributors: 4
                contribution: 2
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","pot":60,"rate":0.05,"rakeback":0.3,"dealt_in":6,"contributors":4,"contribution":2}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsRakeResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    rake: 3.0
                    net_pot: 57.0
                    credited:
                      dealt: 0.5
                      contributed: 0.75
                      weighted: 0.1
                    rakeback:
                      dealt: 0.15
                      contributed: 0.225
                      weighted: 0.03
                    steps:
                    - Rake = 60 × 0.05 = 3
                    - Net pot = 60 - 3 = 57
                    - Dealt = 3 ÷ 6 = 0.5
                    - Contributed = 3 ÷ 4 = 0.75
                    - Weighted = 3 × 2 ÷ 60 = 0.1
                    - Rakeback, dealt = 0.5 × 0.3 = 0.15
                    - Rakeback, contributed = 0.75 × 0.3 = 0.225
                    - Rakeback, weighted = 0.1 × 0.3 = 0.03
                    assumptions:
                    - The whole pot is raked. A room may round the rake, or take none
                      before the flop.
                    - You were dealt in, and count as a contributor unless your contribution
                      is 0.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsRakeResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsRakeResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsRakeResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsRakeResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/staking:
    post:
      operationId: settle_stake_in_bulk
      tags:
      - bulk
      summary: Settle a share that was sold with markup, in bulk
      description: 'Each result is what `/calculators/staking` would give, in the
        rows'' order. A bad row gets a problem of its own and sinks no other. One
        call may hold about a minute of work: a million of the quickest requests,
        or about 170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsStakingRequest'
            example:
              requests:
              - id: a
                buy_in: 1000
                share: 0.5
                markup: 1.2
                cash: 3000
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","buy_in":1000,"share":0.5,"markup":1.2,"cash":3000}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsStakingResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    price: 600.0
                    backer_return: 1500.0
                    backer_net: 900.0
                    player_net: 1100.0
                    steps:
                    - Price = 1000 × 0.5 × 1.2 = 600
                    - Backer's return = 3000 × 0.5 = 1500
                    - Backer's net = 1500 - 600 = 900
                    - Player's net = 3000 - 1000 - 900 = 1100
                    assumptions:
                    - The backer pays the markup up front, and gets their share of
                      the whole cash.
                    - There is no makeup, tax or re-entry.
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsStakingResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsStakingResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsStakingResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsStakingResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /batch/calculators/makeup:
    post:
      operationId: settle_makeup_in_bulk
      tags:
      - bulk
      summary: Settle a backing deal with makeup, in bulk
      description: 'Each result is what `/calculators/makeup` would give, in the rows''
        order. A bad row gets a problem of its own and sinks no other. One call may
        hold about a minute of work: a million of the quickest requests, or about
        170 push/fold tables of nine.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkCalculatorsMakeupRequest'
            example:
              requests:
              - id: a
                profits:
                - -200
                - -200
                - 1300
                - 150
                - -200
                player_share: 0.5
          application/x-ndjson:
            schema:
              type: string
              description: A row of `requests` on each line.
              default: '{"id":"a","profits":[-200,-200,1300,150,-200],"player_share":0.5}

                '
      responses:
        '200':
          description: An outcome for each row.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsMakeupResponse'
              example:
                succeeded: 1
                failed: 0
                results:
                - id: a
                  result:
                    periods:
                    - makeup: 200.0
                      makeup_repaid: 0.0
                      player_paid: 0.0
                      backer_paid: 0.0
                    - makeup: 400.0
                      makeup_repaid: 0.0
                      player_paid: 0.0
                      backer_paid: 0.0
                    - makeup: 0.0
                      makeup_repaid: 400.0
                      player_paid: 450.0
                      backer_paid: 850.0
                    - makeup: 0.0
                      makeup_repaid: 0.0
                      player_paid: 75.0
                      backer_paid: 75.0
                    - makeup: 200.0
                      makeup_repaid: 0.0
                      player_paid: 0.0
                      backer_paid: 0.0
                    steps:
                    - 'Period 1: profit less makeup = (-200) - 0 = -200'
                    - 'Period 1: makeup = the greater of 0 and 200 = 200'
                    - 'Period 2: profit less makeup = (-200) - 200 = -400'
                    - 'Period 2: makeup = the greater of 0 and 400 = 400'
                    - 'Period 3: profit less makeup = 1300 - 400 = 900'
                    - 'Period 3: player = 900 × 0.5 = 450'
                    - 'Period 3: backer = 1300 - 450 = 850'
                    - 'Period 3: makeup = the greater of 0 and (-900) = 0'
                    - 'Period 4: profit less makeup = 150 - 0 = 150'
                    - 'Period 4: player = 150 × 0.5 = 75'
                    - 'Period 4: backer = 150 - 75 = 75'
                    - 'Period 4: makeup = the greater of 0 and (-150) = 0'
                    - 'Period 5: profit less makeup = (-200) - 0 = -200'
                    - 'Period 5: makeup = the greater of 0 and 200 = 200'
                    assumptions:
                    - The backer covers every loss, and it is added to the makeup.
                    - 'Each period is settled by itself: profit repays makeup first,
                      and what was paid stays paid.'
                    notes: []
            application/x-ndjson:
              schema:
                type: string
                description: An outcome on each line, then a `BatchSummaryLine`. Streamed,
                  so always a 200.
                allOf:
                - properties:
                    succeeded:
                      $ref: '#/components/schemas/BulkCalculatorsMakeupResponse/properties/succeeded'
                    failed:
                      $ref: '#/components/schemas/BulkCalculatorsMakeupResponse/properties/failed'
                    results:
                      $ref: '#/components/schemas/BulkCalculatorsMakeupResponse/properties/results'
                  required:
                  - succeeded
                  - failed
                  - results
        '207':
          description: Some rows failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkCalculatorsMakeupResponse'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/Stalled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
        default:
          $ref: '#/components/responses/Failed'
      parameters:
      - name: defaults
        in: query
        description: For NDJSON. The fields that every row shares, as a JSON object.
        schema:
          type: string
      - name: prizes
        in: query
        description: For NDJSON. A short form of `prizes` in the defaults, such as
          `50,30,20`.
        schema:
          type: string
      - name: rules
        in: query
        description: For NDJSON. A short form of `rules` in the defaults.
        schema:
          type: string
  /healthz:
    get:
      operationId: check_health
      tags:
      - service
      summary: Tell that the service is alive
      description: Tell that the service is alive. Takes no input.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
              example:
                status: ok
        default:
          $ref: '#/components/responses/Failed'
  /readyz:
    get:
      operationId: check_readiness
      tags:
      - service
      summary: Tell that the kernels are warm
      description: Tell that the kernels are warm. Takes no input.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
              example:
                status: ready
        default:
          $ref: '#/components/responses/Failed'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - service
      summary: Get Prometheus metrics
      description: Get Prometheus metrics. Takes no input.
      responses:
        '200':
          description: Success.
          content:
            text/plain:
              schema:
                type: string
              example: 'icmkit_requests_total{method="POST",route="/equity",status="200"}
                1.0

                '
        default:
          $ref: '#/components/responses/Failed'
  /openapi.json:
    get:
      operationId: get_contract
      tags:
      - service
      summary: Get this contract
      description: Get this contract. Takes no input.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
              example:
                openapi: 3.1.0
        default:
          $ref: '#/components/responses/Failed'
openapi: 3.1.0
components:
  schemas:
    ProblemFault:
      type: object
      properties:
        pointer:
          type: string
          description: Where the fault is, as a JSON pointer into the request. `#`
            is all of it.
        code:
          description: What kind of fault it is, for programs. Later releases may
            add codes.
          anyOf:
          - $ref: '#/components/schemas/ErrorCode'
          - type: string
            description: Any that a later release adds.
            allOf:
            - properties:
                length:
                  type: 'null'
              required:
              - length
        detail:
          type: string
          description: What is wrong and how to mend it, for people.
        line:
          type: integer
          description: The line of the fault, from 1, in pasted text.
        limit:
          type: number
          description: 'For a fault about a bound, that bound: an amount, a count
            of items, or a size.'
      required:
      - code
      - detail
      - pointer
      additionalProperties: true
      description: One thing that is wrong.
    Problem:
      type: object
      properties:
        type:
          type: string
          description: A page about this kind of problem, such as `/problems/invalid-input`.
        title:
          type: string
          description: The kind of problem, in words.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: What went wrong, in short.
        errors:
          type: array
          description: Every fault, up to the first 100.
          items:
            $ref: '#/components/schemas/ProblemFault'
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
      description: A failure, as RFC 9457 describes it.
    PrizeTier:
      type: object
      properties:
        first_place:
          description: The tier's best place, from 1.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
        amount:
          description: What each of its places is paid.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: &id002
              exclusiveMinimum: 0
              exclusiveMaximum: 1.0e-100
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        last_place:
          description: 'Its last place. Default: the first.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - amount
      - first_place
      description: Places that are paid alike, as `/payouts` returns them.
      additionalProperties: false
    Envelope:
      type: object
      properties:
        amount:
          description: What each pays, in the unit of `bounties`.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        count:
          description: 'How many are left. Default: `1`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
            default: 1
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - amount
      description: Mystery bounties of one amount that have not been drawn.
      additionalProperties: false
    EquityRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        places:
          description: 'How many places, from first, to break down. Default: all for
            up to 10 players, else none. Players times places may be at most 1,000,000.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        record:
          description: 'Whether to add `record`, a study note to paste. Default: `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
        record_note:
          description: A line of your own for the record.
          anyOf:
          - type: string
            maxLength: 1000
          - type: 'null'
        skill:
          description: For each player, a multiplier on the stack's weight in the
            ranking; 1 is average. It adds a figure beside the plain one, and changes
            nothing else.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - prizes
      - stacks
      description: One snapshot to value.
      additionalProperties: false
      if:
        required:
        - rules
        properties:
          rules:
            const: worksheet
      then:
        required:
        - stacks
        properties:
          stacks:
            minItems: 3
            maxItems: 3
    Note:
      type: object
      properties:
        code:
          description: What kind of note this is, for programs.
          anyOf:
          - $ref: '#/components/schemas/NoteCode'
          - type: string
            description: Any that a later release adds.
            allOf:
            - properties:
                length:
                  type: 'null'
              required:
              - length
        pointer:
          type: string
          description: The part of the request that it is about, as a JSON pointer.
        detail:
          type: string
          description: The note, for people.
        line:
          type: integer
          description: The line that it is about, from 1, in pasted text.
      required:
      - code
      - detail
      - pointer
      additionalProperties: true
      description: Something worth knowing about this input.
    EquityPlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        stack:
          type: number
          description: The player's chips.
        chip_share:
          type: number
          description: The fraction of all chips, which is also the chance of first
            place.
        equity:
          type: number
          description: 'Model prize equity: the average prize, in the prizes'' unit.'
        pool_share:
          type:
          - number
          - 'null'
          description: Equity as a fraction of the pool. Null if the pool is 0.
        place_probabilities:
          type: array
          description: The chance of each place asked for, from first, to within about
            1e-13.
          items:
            type: number
        place_equities:
          type: array
          description: Each of those places' chance times its prize.
          items:
            type: number
        skill_equity:
          type: number
          description: Prize equity with `skill`, if that was given.
        bounty_equity:
          type: number
          description: Chip share times all `bounties`, if they were given.
        total_equity:
          type: number
          description: Plain prize equity plus bounty equity.
        bounty_cash:
          type: number
          description: What knocking this player out pays at once, if `bounty_cash_share`
            was given.
      required:
      - chip_share
      - equity
      - name
      - place_equities
      - place_probabilities
      - pool_share
      - stack
      additionalProperties: true
      description: One player's standing.
    EquityResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        model:
          type: string
          enum:
          - malmuth-harville
          description: The ranking model.
        method:
          type: string
          description: 'How it was computed, each exact to rounding: chip-share, subsets,
            integral, careful-integral.'
        prize_pool:
          type: number
          description: The sum of the prizes that these players can still win.
        total_chips:
          type: number
          description: The sum of the stacks.
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/EquityPlayer'
        record:
          type: string
          description: A study note to paste, if one was asked for.
      required:
      - assumptions
      - method
      - model
      - notes
      - players
      - prize_pool
      - total_chips
      additionalProperties: true
      description: A valued snapshot.
    OrdersRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          minItems: 2
          maxItems: 10
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. Adds `payouts` to each order.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        sort:
          description: '`seat` lists orders as a dictionary would. `probability` lists
            the likeliest first, and reaches the first 5,040. Default: `"seat"`.'
          anyOf:
          - type: string
            enum:
            - seat
            - probability
            title: sort
            default: seat
          - type: 'null'
        limit:
          description: 'The most orders to list. Default: `720`.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5040
            default: 720
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        offset:
          description: 'How many orders to skip. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3628800
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - stacks
      description: A table, and which page of its finishing orders to list.
      additionalProperties: false
      if:
        required:
        - rules
        properties:
          rules:
            const: worksheet
      then:
        required:
        - stacks
        properties:
          stacks:
            minItems: 3
            maxItems: 3
    OrderStep:
      type: object
      properties:
        name:
          type: string
          description: Who takes the place.
        stack:
          type: number
          description: That player's chips.
        chips_left:
          type: number
          description: The chips of everyone not yet placed, that player included.
        probability:
          type: number
          description: The stack divided by the chips left.
      required:
      - chips_left
      - name
      - probability
      - stack
      additionalProperties: true
      description: How one place is filled.
    FinishingOrder:
      type: object
      properties:
        order:
          type: array
          description: The players' indexes, from first place down.
          items:
            type: integer
        names:
          type: array
          description: The players' names, from first place down.
          items:
            type: string
        probability:
          type: number
          description: The product of the steps' probabilities.
        steps:
          type: array
          description: One step for each place.
          items:
            $ref: '#/components/schemas/OrderStep'
        payouts:
          type: array
          description: What each player wins, by player. Needs `prizes`.
          items:
            type: number
      required:
      - names
      - order
      - probability
      - steps
      additionalProperties: true
      description: One way for the table to finish.
    OrdersResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        total_orders:
          type: integer
          description: How many orders the table has.
        next_offset:
          type:
          - integer
          - 'null'
          description: The offset of the next page. Null on the last page.
        place_probabilities:
          type: array
          description: Each place's chance, as [player][place].
          items:
            type: array
            items:
              type: number
        orders:
          type: array
          description: This page's orders.
          items:
            $ref: '#/components/schemas/FinishingOrder'
      required:
      - assumptions
      - next_offset
      - notes
      - orders
      - place_probabilities
      - total_orders
      additionalProperties: true
      description: One page of finishing orders.
    Snapshot:
      type: object
      properties:
        stacks:
          description: Each player's chips, in the baseline's order. Under tournament
            rules, 0 means out.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 0.0
              maximum: 1000000000000000.0
              not: &id003
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        label:
          description: 'What to call it. Default: Snapshot 1, Snapshot 2, …'
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        probability:
          description: Its chance, from 0 to 1.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - stacks
      description: One other distribution of the chips.
      additionalProperties: false
    CompareRequest:
      type: object
      properties:
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        baseline:
          description: Each player's chips before the change.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        snapshots:
          description: Other distributions of the chips among the same players. Snapshots
            times players may be at most 500,000.
          type: array
          minItems: 1
          maxItems: 10000
          items:
            $ref: '#/components/schemas/Snapshot'
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        tables:
          description: Each player's table, by name or number. With them, players
            who go out at different tables share their places, as in hand-for-hand
            play.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
      required:
      - baseline
      - prizes
      - snapshots
      description: A baseline, and snapshots to set against it.
      additionalProperties: false
      if:
        required:
        - rules
        properties:
          rules:
            const: worksheet
      then:
        required:
        - baseline
        properties:
          baseline:
            minItems: 3
            maxItems: 3
    BaselinePlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        stack:
          type: number
          description: The player's chips.
        chip_share:
          type: number
          description: The fraction of all chips.
        equity:
          type: number
          description: Model prize equity.
        pool_share:
          type:
          - number
          - 'null'
          description: Equity as a fraction of the pool. Null if the pool is 0.
      required:
      - chip_share
      - equity
      - name
      - pool_share
      - stack
      additionalProperties: true
      description: One player's standing.
    Baseline:
      type: object
      properties:
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/BaselinePlayer'
      required:
      - players
      additionalProperties: true
      description: The valued baseline.
    ComparedPlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        stack:
          type: number
          description: The player's chips.
        chip_share:
          type: number
          description: The fraction of all chips.
        equity:
          type: number
          description: Model prize equity.
        pool_share:
          type:
          - number
          - 'null'
          description: Equity as a fraction of the pool. Null if the pool is 0.
        stack_change:
          type: number
          description: The stack minus the baseline's.
        equity_change:
          type: number
          description: The equity minus the baseline's.
      required:
      - chip_share
      - equity
      - equity_change
      - name
      - pool_share
      - stack
      - stack_change
      additionalProperties: true
      description: One player's standing in a snapshot, and how it differs from the
        baseline.
    ComparedSnapshot:
      type: object
      properties:
        label:
          type: string
          description: The snapshot's label.
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/ComparedPlayer'
      required:
      - label
      - players
      additionalProperties: true
      description: One valued snapshot.
    ExpectedPlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        equity:
          type: number
          description: Each snapshot's equity times its probability, summed.
        equity_change:
          type: number
          description: That minus the baseline's equity.
      required:
      - equity
      - equity_change
      - name
      additionalProperties: true
      description: One player's average over the snapshots.
    Expected:
      type: object
      properties:
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/ExpectedPlayer'
      required:
      - players
      additionalProperties: true
      description: The average over the snapshots.
    CompareResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        prize_pool:
          type: number
          description: The sum of the prizes that these players can still win.
        baseline:
          description: The baseline.
          $ref: '#/components/schemas/Baseline'
        snapshots:
          type: array
          description: The snapshots, in the request's order.
          items:
            $ref: '#/components/schemas/ComparedSnapshot'
        expected:
          description: Present if every snapshot has a probability and they sum to
            1.
          $ref: '#/components/schemas/Expected'
      required:
      - assumptions
      - baseline
      - notes
      - prize_pool
      - snapshots
      additionalProperties: true
      description: A baseline and its snapshots, valued side by side.
    LivePlayer:
      type: object
      properties:
        id:
          description: Your own id for the player. 7 and "7" are the same id.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
        name:
          description: The player's name, which others may share.
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        stack:
          description: 'The player''s chips, or 0 if out. Default: still in, but not
            counted.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty:
          description: The whole bounty on the player's head, in the prizes' unit.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        place:
          description: Where a player who is out finished. Players who tied all take
            the better place.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - id
      description: One player of the event.
      additionalProperties: false
    StandingsRequest:
      type: object
      properties:
        players:
          description: The players whom you know of, in any order. Those who are out
            may stay.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            $ref: '#/components/schemas/LivePlayer'
        prizes:
          description: The whole payout table from first place down, never rising,
            or its tiers.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        players_left:
          description: 'How many are still in the event, listed or not. Default: the
            list is the whole field.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        total_chips:
          description: All chips in play. It is needed if the list leaves players
            out.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        top_of_list:
          description: 'Whether a list that leaves players out holds the leaders.
            Give false for one table. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        big_blind:
          description: In chips. It adds each stack in big blinds.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        total_bounties:
          description: The sum of the whole bounties on everyone left, listed or not.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        finish_within:
          description: Places, such as 9 for the final table. Each adds the chance
            to finish there or better.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 20
            items:
              anyOf:
              - type: integer
                minimum: 1
                maximum: 100000
              - type: string
                pattern: ^[0-9]+$
          - type: 'null'
        select:
          description: 'The ids of the players to list. Default: all.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 100000
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
      required:
      - players
      - prizes
      description: An event's players and prizes.
      additionalProperties: false
    PayJump:
      type: object
      properties:
        place:
          type: integer
          description: The place. Everyone has reached it once this many players are
            left.
        amount:
          type: number
          description: The prize for that place.
        increase:
          type: number
          description: How much more that is than `next_prize`.
      required:
      - amount
      - increase
      - place
      additionalProperties: true
      description: The nearest place that pays more than the next player out gets.
    Standing:
      type: object
      properties:
        id:
          description: The player's id.
          anyOf:
          - type: string
          - type: integer
        name:
          type:
          - string
          - 'null'
          description: The player's name, or null if none was given.
        rank:
          type:
          - integer
          - 'null'
          description: The position by chips, from 1. Equal stacks share the better
            one.
        stack:
          type:
          - number
          - 'null'
          description: The player's chips, or null if they are not known.
        chip_share:
          type:
          - number
          - 'null'
          description: The fraction of all chips in play.
        equity:
          type:
          - number
          - 'null'
          description: 'Model prize equity: the average prize, in the prizes'' unit.'
        cash_probability:
          type:
          - number
          - 'null'
          description: The chance of a prize above 0.
        finish_within:
          type:
          - array
          - 'null'
          description: For each place in the request's `finish_within`, the chance
            of that place or better.
          items:
            type: number
        big_blinds:
          type: number
          description: The stack in big blinds. Needs `big_blind`.
        bounty_equity:
          type: number
          description: Chip share times `total_bounties`, for a player who is still
            in.
        total_equity:
          type: number
          description: Prize equity plus bounty equity.
        bounty_cash:
          type: number
          description: What knocking this player out pays at once. Needs `bounty`
            and `bounty_cash_share`.
        place:
          type: integer
          description: Where the player finished, if that is known.
        prize:
          type: number
          description: What that paid, if it is known, without bounties.
      required:
      - cash_probability
      - chip_share
      - equity
      - finish_within
      - id
      - name
      - rank
      - stack
      additionalProperties: true
      description: One player's place in the field. One who is out or has no stack
        has nulls.
    StandingsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        players_left:
          type: integer
          description: How many players the valued field has, listed or not.
        estimated_stacks:
          type: integer
          description: How many of their stacks are estimates.
        total_chips:
          type: number
          description: The chips of that field.
        average_stack:
          type: number
          description: Those chips divided by the players left.
        total_bounties:
          type: number
          description: The bounties on all of their heads, if that is known.
        prize_pool:
          type: number
          description: The sum of the prizes that they can still win.
        next_prize:
          type: number
          description: What the next player out gets. A lone winner gets first prize.
        next_pay_jump:
          description: The next rise in prize. Null if none is left.
          anyOf:
          - $ref: '#/components/schemas/PayJump'
          - type: 'null'
        players:
          type: array
          description: The listed players by chips, then those without a stack, then
            those who are out.
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - assumptions
      - average_stack
      - estimated_stacks
      - next_pay_jump
      - next_prize
      - notes
      - players
      - players_left
      - prize_pool
      - total_chips
      additionalProperties: true
      description: A ranked and valued field.
    Preset:
      type: object
      properties:
        id:
          type: string
          description: A name that does not change.
        title:
          type: string
          description: What it shows, for people.
        request:
          description: A body for `/equity`.
          $ref: '#/components/schemas/EquityRequest'
      required:
      - id
      - request
      - title
      additionalProperties: true
      description: A ready-made request.
    PresetsResponse:
      type: object
      properties:
        presets:
          type: array
          description: The worksheet's presets, then real prize structures.
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - presets
      additionalProperties: true
      description: The ready-made requests.
    DealTable:
      type: object
      properties:
        big_blind:
          description: In chips.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        button:
          description: The index of the player who has the button next hand.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        look_ahead:
          description: 'How many hands to play before ICM values the stacks. The service
            refuses a depth that would take over about 15 seconds. Default: `1`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
            default: 1
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - big_blind
      - button
      description: The next hand's forced bets and button.
      additionalProperties: false
    DealRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        skill:
          description: For each player, a multiplier on the stack's weight in the
            ranking; 1 is average. It adds a figure beside the plain one, and changes
            nothing else.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        set_aside:
          description: 'Money left to play for: one amount for the winner, or a list
            from first place down. Each comes off its place''s prize, which may not
            fall below what is left of the next. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 0
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        round_to:
          description: 'The unit that amounts are paid in, such as 0.01 or 100. Default:
            `0.01`.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
            default: 0.01
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table:
          description: The next hand's blinds and button, which add a look-ahead deal.
            `stacks` must then be in seat order, clockwise.
          anyOf:
          - $ref: '#/components/schemas/DealTable'
          - type: 'null'
      required:
      - prizes
      - stacks
      description: The players left, and the prizes that are not yet paid.
      additionalProperties: false
      if:
        required:
        - table
        properties:
          table:
            not:
              type: 'null'
      then:
        required:
        - stacks
        properties:
          stacks:
            maxItems: 10
    DealNote:
      type: object
      properties:
        code:
          type: string
          description: What kind of note this is, for programs.
        pointer:
          type: string
          description: The part of the request that it is about, as a JSON pointer.
        detail:
          type: string
          description: The note, for people.
        line:
          type: integer
          description: The line that it is about, from 1, in pasted text.
        deal:
          type: string
          description: The deal that it concerns, by its name in `deals`. Left out
            if it concerns all.
        players:
          type: array
          description: Those who are paid the odd money or an unround amount, by index.
          items:
            type: integer
      required:
      - code
      - detail
      - pointer
      additionalProperties: true
      description: Something worth knowing about one of the deals, or about all.
    DealPlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        stack:
          type: number
          description: The player's chips.
        equity:
          type: number
          description: Model prize equity in what is distributed, unrounded.
        bounty_equity:
          type: number
          description: Chip share times all `bounties`, if they were given, unrounded.
      required:
      - equity
      - name
      - stack
      additionalProperties: true
      description: One player's standing.
    Deal:
      type: object
      properties:
        amounts:
          type: array
          description: What each player is paid, with any bounties. They sum to `distributed`.
          items:
            type: number
        differences_from_icm:
          type: array
          description: Each amount less that of the ICM deal.
          items:
            type: number
        assumptions:
          type: array
          description: Those of the result's assumptions that concern this deal.
          items:
            type: string
      required:
      - amounts
      - assumptions
      - differences_from_icm
      additionalProperties: true
      description: One way to share the money.
    Deals:
      type: object
      properties:
        icm:
          description: By model prize equity, and any bounties by chips.
          $ref: '#/components/schemas/Deal'
        chip_chop:
          description: The lowest prize to each, and the rest by chips, up to first
            prize.
          $ref: '#/components/schemas/Deal'
        equal:
          description: The same to each.
          $ref: '#/components/schemas/Deal'
        skill:
          description: By prize equity with `skill`, if that was given.
          $ref: '#/components/schemas/Deal'
        look_ahead:
          description: With `table`, by prize equity after the next hands, played
            all in or fold.
          $ref: '#/components/schemas/Deal'
      required:
      - chip_chop
      - equal
      - icm
      additionalProperties: true
      description: The deals, side by side.
    LookAhead:
      type: object
      properties:
        depth:
          type: integer
          description: How many hands were played before the stacks were valued by
            ICM.
      required:
      - depth
      additionalProperties: true
      description: How far the valuation looked ahead.
    DealResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. One that concerns a single deal names
            it in `deal`.
          items:
            $ref: '#/components/schemas/DealNote'
        distributed:
          type: number
          description: The remaining prizes and any bounties, less the set-aside.
        set_aside:
          type: number
          description: The money left to play for, in all.
        set_aside_by_place:
          type: array
          description: The same by place, from first.
          items:
            type: number
        bounty_pool:
          type: number
          description: The sum of `bounties`, if they were given.
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/DealPlayer'
        deals:
          description: The deals.
          $ref: '#/components/schemas/Deals'
        look_ahead:
          description: With `table`, its depth.
          $ref: '#/components/schemas/LookAhead'
      required:
      - assumptions
      - deals
      - distributed
      - notes
      - players
      - set_aside
      - set_aside_by_place
      additionalProperties: true
      description: Deals that can be paid.
    BubbleFactorsRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        seats:
          description: 'The players at one table, by index. Needed in a field of over
            10. Default: all.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            uniqueItems: true
            items:
              anyOf:
              - type: integer
                minimum: 0
                maximum: 99999
              - type: string
                pattern: ^[0-9]+$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - prizes
      - stacks
      description: A field, and the table in it to study.
      additionalProperties: false
      if:
        required:
        - stacks
        properties:
          stacks:
            minItems: 11
      then:
        required:
        - seats
        properties:
          seats:
            not:
              type: 'null'
    BubbleFactorsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        seats:
          type: array
          description: The players in the matrices, by index.
          items:
            type: integer
        names:
          type: array
          description: Their names.
          items:
            type: string
        bubble_factors:
          type: array
          description: Equity lost by losing an all-in, over equity gained by winning
            it, with any bounties.
          items:
            type: array
            items:
              type:
              - number
              - 'null'
        required_equity:
          type: array
          description: The chance of winning at which that all-in breaks even.
          items:
            type: array
            items:
              type:
              - number
              - 'null'
        risk_premium:
          type: array
          description: Required equity less one half.
          items:
            type: array
            items:
              type:
              - number
              - 'null'
      required:
      - assumptions
      - bubble_factors
      - names
      - notes
      - required_equity
      - risk_premium
      - seats
      additionalProperties: true
      description: Matrices as [hero][villain], in the order of `seats`, with null
        on the diagonal.
    AllInRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips before the hand, and before posting.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        hero:
          description: The index of the player who decides.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: string
            pattern: ^[0-9]+$
        villain:
          description: The index of the player who is all in.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: string
            pattern: ^[0-9]+$
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        posted:
          description: 'Each player''s blind or bet so far. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        antes:
          description: 'Each player''s ante. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit or else
            in chips.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        hands:
          description: A hand or a range for the hero, the villain and any other player
            who is all in. Null for the rest. With them, the reply values the call.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              type:
              - string
              - 'null'
              maxLength: 60000
          - type: 'null'
      required:
      - hero
      - prizes
      - stacks
      - villain
      description: The villain is all in, and the hero calls or folds.
      additionalProperties: false
    ByResult:
      type: object
      properties:
        fold:
          type: number
          description: After folding.
        win:
          type: number
          description: After calling and winning.
        tie:
          type: number
          description: After calling and splitting the pot.
        lose:
          type: number
          description: After calling and losing.
        call:
          type: number
          description: With `hands`, the average after calling.
      required:
      - fold
      - lose
      - tie
      - win
      additionalProperties: true
      description: A figure for the hero after folding, and after each result of calling.
    AllInResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        values:
          description: Prize equity, plus any bounty cash and bounty equity.
          $ref: '#/components/schemas/ByResult'
        chips:
          description: The hero's stack.
          $ref: '#/components/schemas/ByResult'
        required_equity:
          type:
          - number
          - 'null'
          description: The chance of winning at which calling is worth as much as
            folding. Null if the result makes no difference.
        chip_required_equity:
          type:
          - number
          - 'null'
          description: 'The same, counting chips alone: the pot odds.'
        gain:
          type: number
          description: With `hands`, the value of calling less that of folding.
        standard_error:
          type: number
          description: If deals were drawn, that of `gain`, or without `hands` the
            largest among `values`.
        samples:
          type: integer
          description: How many deals were drawn, if any were.
        seed:
          type: integer
          description: The seed that they were drawn with.
      required:
      - assumptions
      - chip_required_equity
      - chips
      - notes
      - required_equity
      - values
      additionalProperties: true
      description: The price of the call.
    ShowdownRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips before the hand, and before posting.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        hands:
          description: For each player who is all in, a hand such as `AhAs` or a range
            such as `QQ+,AKs`. Null for the rest.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            type:
            - string
            - 'null'
            maxLength: 60000
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        posted:
          description: 'Each player''s blind or bet so far. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        antes:
          description: 'Each player''s ante. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit or else
            in chips.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        ids:
          description: Your own id for each player. 7 and "7" are the same id.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        method:
          description: '`auto` is exact wherever that is affordable. Default: `"auto"`.'
          anyOf:
          - type: string
            enum:
            - auto
            - exact
            - monte-carlo
            title: method
            default: auto
          - type: 'null'
      required:
      - hands
      - stacks
      description: The players who are all in, and the field around them.
      additionalProperties: false
    ShowdownPlayer:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        id:
          description: The player's id, if `ids` were given.
          anyOf:
          - type: string
          - type: integer
        value:
          type: number
          description: The average worth after the hand, in `unit`, with any bounties.
        value_before:
          type: number
          description: The same measure of the stack from before the hand.
        chips:
          type: number
          description: The average stack after the hand.
        win:
          type: number
          description: The chance of winning the main pot alone.
        tie:
          type: number
          description: The chance of sharing the main pot.
        bust:
          type: number
          description: The chance of losing every chip.
        bounty_value:
          type: number
          description: The part of `value` that comes from `bounties`, if they were
            given.
        standard_error:
          type: number
          description: That of `value`, if it was sampled.
      required:
      - bust
      - chips
      - name
      - tie
      - value
      - value_before
      - win
      additionalProperties: true
      description: One player's prospects.
    ShowdownOutcome:
      type: object
      properties:
        probability:
          type: number
          description: The chance of this ending.
        standard_error:
          type: number
          description: That of `probability`, if it was sampled.
        winners:
          type: array
          description: The players who win or share the main pot, by index.
          items:
            type: integer
        busted:
          type: array
          description: The players who lose every chip, by index.
          items:
            type: integer
        stacks:
          type: array
          description: The chips after the hand.
          items:
            type: number
        equities:
          type: array
          description: With `prizes`, the prize equities. A busted player's is the
            prize won.
          items:
            type: number
        bounty_values:
          type: array
          description: With `bounties`, the cash from this hand's knockouts plus bounty
            equity.
          items:
            type: number
      required:
      - busted
      - probability
      - stacks
      - winners
      additionalProperties: true
      description: One way that the hand can end. Its amounts are in the order of
        `outcome_players`.
    ShowdownResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What values are counted in.
        method:
          type: string
          enum:
          - exact
          - monte-carlo
          description: How they were found.
        samples:
          type: integer
          description: How many deals were drawn, if any were.
        seed:
          type: integer
          description: The seed that they were drawn with.
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/ShowdownPlayer'
        outcome_players:
          type: array
          description: 'The players in each outcome''s lists, by index: all, or in
            a field of over 100 those who put chips in.'
          items:
            type: integer
        outcomes:
          type: array
          description: The ways that the hand can end, from the likeliest down, and
            at most 100.
          items:
            $ref: '#/components/schemas/ShowdownOutcome'
      required:
      - assumptions
      - method
      - notes
      - outcome_players
      - outcomes
      - players
      - unit
      additionalProperties: true
      description: What the all-in is worth to everyone.
    EstimateFieldRequest:
      type: object
      properties:
        stacks:
          description: The known stacks, such as one table's or the leaders'.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        players_left:
          description: How many are left, the known players included.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
        total_chips:
          description: 'All chips in play: the average stack times the players left.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        top_of_list:
          description: 'Whether the known stacks are the largest in the field, so
            that no estimate may be above them. Default: true if they are too large
            to be one table''s.'
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - players_left
      - stacks
      - total_chips
      description: What one player can see.
      additionalProperties: false
    EstimateFieldResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        stacks:
          type: array
          description: The known stacks, then the estimates from the largest down.
          items:
            type: number
        top_of_list:
          type: boolean
          description: Whether the known stacks were taken for the largest in the
            field.
      required:
      - assumptions
      - notes
      - stacks
      - top_of_list
      additionalProperties: true
      description: A whole field, ready to be valued.
    PayoutsRequest:
      type: object
      properties:
        entrants:
          description: How many entered, with re-entries.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
        prize_pool:
          description: The money to pay out. Give this or `buy_in`.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        buy_in:
          description: What an entry costs, without any bounty or fee on top.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: &id004
              exclusiveMinimum: 0
              exclusiveMaximum: 1.0e-08
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        rake:
          description: 'The fraction of `buy_in` that the house keeps, such as 0.1.
            Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        guarantee:
          description: The least that the pool may be.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table_size:
          description: 'The seats at a table, which the tiers follow. Default: `9`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
            default: 9
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seat_value:
          description: For a satellite, what one seat costs. The rest is paid in cash.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        paid_places:
          description: 'How many to pay. Default: about 15%.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        first_prize:
          description: 'The exact first prize. Default: a usual share.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        min_prize:
          description: 'The least that a place pays, rounded up to `round_to`. Default:
            a usual one.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        round_to:
          description: 'The smallest unit to pay in. Larger amounts are rounder still.
            Default: `0.01`.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
            default: 0.01
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - entrants
      description: A field, its pool or its buy-in, and any constraints.
      additionalProperties: false
      oneOf:
      - required:
        - prize_pool
        properties:
          prize_pool:
            not:
              type: 'null'
      - required:
        - buy_in
        properties:
          buy_in:
            not:
              type: 'null'
    PayoutTier:
      type: object
      properties:
        first_place:
          type: integer
          description: The tier's best place, from 1.
        last_place:
          type: integer
          description: Its last place.
        amount:
          type: number
          description: What each of its places is paid.
      required:
      - amount
      - first_place
      - last_place
      additionalProperties: true
      description: Places that are paid alike.
    PayoutsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        prizes:
          type: array
          description: The prize for each paid place, from first down.
          items:
            type: number
        tiers:
          type: array
          description: The same table, as it would be posted.
          items:
            $ref: '#/components/schemas/PayoutTier'
        prize_pool:
          type: number
          description: The sum of the prizes.
        overlay:
          type: number
          description: What the house adds to meet `guarantee`.
        rake:
          type: number
          description: With `buy_in`, what the house keeps of the entries.
        seats:
          type: integer
          description: In a satellite, how many places win a seat.
      required:
      - assumptions
      - notes
      - overlay
      - prize_pool
      - prizes
      - tiers
      additionalProperties: true
      description: A payout table that sums to the pool.
    ImportResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        format:
          type: string
          description: 'What the text was taken for: payouts, prize-structure, chip-counts,
            hand-history, hand-file, amounts.'
        stacks:
          type: array
          description: Each player's chips.
          items:
            type: number
        names:
          type: array
          description: Each player's name.
          items:
            type: string
        bounties:
          type: array
          description: 'The bounty on each head: for `stacks`, and then for any `other_stacks`.'
          items:
            type: number
        prizes:
          type: array
          description: The prize for each place, from first down.
          items:
            type: number
        other_stacks:
          type: array
          description: The stacks at the other tables.
          items:
            type: number
        total_chips:
          type: number
          description: The chips in play in the whole event.
        bounty_cash_share:
          type: number
          description: The part of a bounty paid at once.
        small_blind:
          type: number
          description: The small blind, in chips.
        big_blind:
          type: number
          description: The big blind, in chips.
        ante:
          type: number
          description: What each player antes.
        big_blind_ante:
          type: number
          description: What the big blind antes for the table.
      required:
      - assumptions
      - format
      - notes
      additionalProperties: true
      description: The figures that were found, named as other requests take them.
    NumbersRequest:
      type: object
      properties:
        texts:
          description: One number in each, such as `$1,000`, `500,50`, `20k` or `50%`.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            type: string
            maxLength: 100
        decimal_mark:
          description: 'Settles numbers like `1.000`. Default: what the others show.'
          anyOf:
          - type: string
            enum:
            - .
            - ','
            title: decimal_mark
          - type: 'null'
      required:
      - texts
      description: The numbers of one form, as they were typed.
      additionalProperties: false
    TypedNumber:
      type: object
      properties:
        value:
          type:
          - string
          - 'null'
          description: The number as a decimal string, with its decimals and any exponent
            as typed. Null if the text is no number, or is ambiguous.
        is_percentage:
          type: boolean
          description: Whether a percent sign follows. The value of `50%` is 50.
        readings:
          type: array
          description: Both values of an ambiguous text, the smaller first. Else empty.
          items:
            type: string
      required:
      - is_percentage
      - readings
      - value
      additionalProperties: true
      description: What one text says.
    NumbersResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        numbers:
          type: array
          description: The numbers, in the request's order.
          items:
            $ref: '#/components/schemas/TypedNumber'
      required:
      - assumptions
      - notes
      - numbers
      additionalProperties: true
      description: A value or a doubt for each text.
    HoldemEquityRequest:
      type: object
      properties:
        hands:
          description: For each player a hand such as `AhAs`, or a range such as `QQ+,AKs,76s:0.5`.
          type: array
          minItems: 2
          maxItems: 10
          items:
            type: string
            maxLength: 60000
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        dead:
          description: Cards that are out of the deck.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        method:
          description: '`auto` is exact wherever that is affordable. Default: `"auto"`.'
          anyOf:
          - type: string
            enum:
            - auto
            - exact
            - monte-carlo
            title: method
            default: auto
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - hands
      description: Hands and ranges to show down.
      additionalProperties: false
    HoldemPlayer:
      type: object
      properties:
        equity:
          type: number
          description: The average share of the pot.
        win:
          type: number
          description: The chance of winning the whole pot.
        tie:
          type: number
          description: The chance of sharing the pot.
        combinations:
          type: integer
          description: How many hands of the range the seen cards and known hands
            leave.
        standard_error:
          type: number
          description: That of `equity`, if it was sampled.
      required:
      - combinations
      - equity
      - tie
      - win
      additionalProperties: true
      description: One player's prospects.
    HoldemEquityResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        method:
          type: string
          enum:
          - exact
          - monte-carlo
          description: How it was found.
        samples:
          type: integer
          description: How many deals were drawn, if any were.
        seed:
          type: integer
          description: The seed that they were drawn with.
        players:
          type: array
          description: The players, in the request's order.
          items:
            $ref: '#/components/schemas/HoldemPlayer'
      required:
      - assumptions
      - method
      - notes
      - players
      additionalProperties: true
      description: Each player's share of the pot.
    OutsRequest:
      type: object
      properties:
        outs:
          description: How many cards complete the draw.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 47
          - type: string
            pattern: ^[0-9]+$
        street:
          description: The last street that was dealt.
          type: string
          enum:
          - flop
          - turn
          title: street
      required:
      - outs
      - street
      description: A draw.
      additionalProperties: false
    OutsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        next_card:
          type: number
          description: On the next card.
        by_river:
          type: number
          description: At least once by the river.
      required:
      - assumptions
      - by_river
      - next_card
      - notes
      additionalProperties: true
      description: The chances of hitting one draw.
    Chances:
      type: object
      properties:
        next_card:
          type: number
          description: On the next card.
        by_river:
          type: number
          description: At least once by the river.
      required:
      - by_river
      - next_card
      additionalProperties: true
      description: The chances of hitting.
    OutsRow:
      type: object
      properties:
        outs:
          type: integer
          description: How many cards complete the draw.
        flop:
          description: From the flop.
          $ref: '#/components/schemas/Chances'
        turn:
          description: From the turn.
          $ref: '#/components/schemas/Chances'
      required:
      - flop
      - outs
      - turn
      additionalProperties: true
      description: One number of outs.
    OutsChartResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        chart:
          type: array
          description: From 1 to 25 outs.
          items:
            $ref: '#/components/schemas/OutsRow'
      required:
      - assumptions
      - chart
      - notes
      additionalProperties: true
      description: The chances of hitting, by outs.
    PreflopTableResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        hands:
          type: array
          description: The 169 classes, in the order of the usual grid.
          items:
            type: string
        equity:
          type: array
          description: The row's share of the pot against the column.
          items:
            type: array
            items:
              type: number
        pairs:
          type: array
          description: How many pairs of their hands share no card.
          items:
            type: array
            items:
              type: integer
      required:
      - assumptions
      - equity
      - hands
      - notes
      - pairs
      additionalProperties: true
      description: Each class of hands against each.
    RangeHand:
      type: object
      properties:
        frequency:
          type: number
          description: How often the hand is played so, from 0 to 1.
        gain:
          type: number
          description: The hand's value over folding, where that is known.
      required:
      - frequency
      additionalProperties: true
      description: One class of hands in a range.
    Range:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
        hands:
          type: object
          description: 'All 169 classes, in the order of the usual grid. Only `hands:
            false` leaves it out.'
          additionalProperties:
            $ref: '#/components/schemas/RangeHand'
      required:
      - range
      - share
      additionalProperties: true
      description: A range, as text and hand by hand.
    StartingHandsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        chen:
          type: object
          description: The Chen score of each of the 169 classes.
          additionalProperties:
            type: integer
        opening:
          type: object
          description: 'The opening range by seat: UTG, HJ, CO, BTN, SB.'
          additionalProperties:
            $ref: '#/components/schemas/Range'
      required:
      - assumptions
      - chen
      - notes
      - opening
      additionalProperties: true
      description: Scores and opening ranges.
    Choice:
      type: object
      properties:
        line:
          description: Every action before the decision, in turn, folds included.
          type: array
          minItems: 0
          maxItems: 60
          items:
            type: string
            maxLength: 40
            pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
        actions:
          description: Each is `fold`, `check`, `call`, `all-in`, or `raise N` with
            the total bet in chips.
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
            maxLength: 40
            pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
      required:
      - actions
      - line
      description: Exactly the actions that one decision offers.
      additionalProperties: false
    TreeOptions:
      type: object
      properties:
        opens:
          description: 'The sizes of the first raise, in big blinds. Empty: only all
            in.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 6
            items:
              anyOf:
              - type: number
                minimum: 2.0
                maximum: 1000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        reraises:
          description: 'Those of later raises, as multiples of the last bet. Empty:
            only all in.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 6
            items:
              anyOf:
              - type: number
                minimum: 2.0
                maximum: 1000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        limps:
          description: 'Who may call before any raise. Default: `"small_blind"`.'
          anyOf:
          - type: string
            enum:
            - none
            - small_blind
            - all
            title: limps
            default: small_blind
          - type: 'null'
        choices:
          description: Decisions with their own actions, whatever the other fields
            say.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 2000
            items:
              $ref: '#/components/schemas/Choice'
          - type: 'null'
      description: Which actions the players may take. What is left out is chosen
        to suit the stacks.
      additionalProperties: false
    LineLock:
      type: object
      properties:
        line:
          description: Every action before the decision, in turn, folds included.
          type: array
          minItems: 0
          maxItems: 60
          items:
            type: string
            maxLength: 40
            pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
        ranges:
          description: By action, how often each hand takes it. What is left over
            folds or checks, or else takes the one action that has no range.
          type: object
          additionalProperties:
            type: string
      required:
      - line
      - ranges
      description: One decision, and the hands that take each action there.
      additionalProperties: false
    PreflopRequest:
      type: object
      properties:
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds. Only one may have over 100 big blinds.'
          type: array
          minItems: 2
          maxItems: 10
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        tree:
          description: 'The sizes and actions. Default: usual ones for the stacks.'
          anyOf:
          - $ref: '#/components/schemas/TreeOptions'
          - type: 'null'
        locks:
          description: Decisions to fix. The rest is solved around them.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 500
            items:
              $ref: '#/components/schemas/LineLock'
          - type: 'null'
        hands:
          description: 'Give each action hand by hand too, in about 25 KB a decision.
            Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        min_reach:
          description: 'Leave out of the reply the decisions that come less often.
            Default: `0.0001`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0001
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        line:
          description: A decision to give however rare it is, with those on the way
            to it. For those after it, `min_reach` counts from there.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 60
            items:
              type: string
              maxLength: 40
              pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
          - type: 'null'
      required:
      - stacks
      description: One table, what its chips are worth, and which actions its players
        may take.
      additionalProperties: false
    PreflopSeat:
      type: object
      properties:
        position:
          type: string
          description: The seat's name, such as `UTG` or `BTN`.
        value:
          type: number
          description: What the seat expects to hold after the hand, in `unit`, with
            any bounties.
        equity:
          type: number
          description: With prizes, its plain ICM equity from before the hand.
        equity_with_bounties:
          type: number
          description: With bounties, what it held before the hand with its chip share
            of them, to compare with `value`.
        exploitability:
          type: number
          description: What it gains per hand by its best response.
      required:
      - exploitability
      - position
      - value
      additionalProperties: true
      description: What one seat is worth, and how well it plays.
    PreflopAction:
      type: object
      properties:
        action:
          type: string
          description: '`fold`, `check`, `call`, `all-in`, or `raise N` with the total
            bet.'
        share:
          type: number
          description: The fraction of the seat's hands here that take it.
        range:
          type: string
          description: How often each hand takes it, if it gets here, as text. A lock
            takes this.
        hands:
          type: object
          description: 'The same for all 169 classes, with each one''s gain over folding,
            or over checking where there is nothing to call. Only `hands: false` leaves
            it out.'
          additionalProperties:
            $ref: '#/components/schemas/RangeHand'
      required:
      - action
      - range
      - share
      additionalProperties: true
      description: One action, and the hands that take it.
    PreflopDecision:
      type: object
      properties:
        line:
          type: array
          description: Every action before it, in turn, folds included.
          items:
            type: string
        seat:
          type: integer
          description: The index of the seat that acts.
        reach:
          type: number
          description: The chance that a hand comes to this decision.
        pot:
          type: number
          description: The chips in the middle, with all antes and bets.
        to_call:
          type: number
          description: The chips that a call costs.
        actions:
          type: array
          description: What it may do, from the most passive on.
          items:
            $ref: '#/components/schemas/PreflopAction'
        held:
          type: object
          description: By action, the hands that get here and take it, as text for
            other poker tools.
          additionalProperties:
            type: string
        next_lines:
          type: object
          description: By action, the next decision's line. An action that ends the
            betting has none.
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - actions
      - held
      - line
      - next_lines
      - pot
      - reach
      - seat
      - to_call
      additionalProperties: true
      description: One seat's choice after some actions.
    PreflopResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What values, gains and the exploitability are counted in.
        exploitability:
          type: number
          description: The most that one seat gains per hand by its best response.
        converged:
          type: boolean
          description: Whether that is at most 0.005 big blinds' worth. In push/fold
            the bound is 1e-3, or 1e-6 between two players.
        seats:
          type: array
          description: The seats, in order of action.
          items:
            $ref: '#/components/schemas/PreflopSeat'
        tree_size:
          type: integer
          description: How many decisions were solved, with those that are left out.
        decisions:
          type: array
          description: Each one comes before those that follow it.
          items:
            $ref: '#/components/schemas/PreflopDecision'
      required:
      - assumptions
      - converged
      - decisions
      - exploitability
      - notes
      - seats
      - tree_size
      - unit
      additionalProperties: true
      description: Every seat's value, and the decisions.
    JudgeRequest:
      type: object
      properties:
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds.'
          type: array
          minItems: 2
          maxItems: 10
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        hand:
          description: Such as `AhKs` or `AKo`.
          type: string
          maxLength: 20
        action:
          description: '`fold`, `check`, `call`, `all-in`, or `raise N` with the total.'
          type: string
          maxLength: 40
          pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        line:
          description: 'Every action before the decision, in turn, folds included.
            Default: `[]`.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 60
            items:
              type: string
              maxLength: 40
              pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
            default: []
          - type: 'null'
        all_in_or_fold:
          description: 'Whether the game allows no limp and no smaller raise. Default:
            `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
        hands:
          description: 'Give the whole decision too, hand by hand. Default: `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
      required:
      - action
      - hand
      - stacks
      description: One table, the betting so far, and what a player then did with
        which cards.
      additionalProperties: false
    AssumedRange:
      type: object
      properties:
        seat:
          type: integer
          description: The index of the player's seat.
        action:
          type: string
          description: What they did.
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: The hands, as text.
      required:
      - action
      - range
      - seat
      - share
      additionalProperties: true
      description: The hands that a player is given for an action that the equilibrium
        does not take.
    VerdictResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What the gains and the loss are counted in.
        action:
          type: string
          description: 'What was played: `fold`, `check`, `call`, `all-in` or `raise
            N`.'
        best:
          type: string
          description: The action that gains most with these cards.
        gains:
          type: object
          description: Each action's value over folding, or over checking where there
            is nothing to call.
          additionalProperties:
            type: number
        loss:
          type: number
          description: What the action gave up against the best one.
        loss_big_blinds:
          type: number
          description: The same in big blinds, at what the average chip plays for.
        big_blind_worth:
          type: number
          description: What one big blind is so worth, in `unit`.
        model_error:
          type: number
          description: The largest loss that may be only the model's own error.
        is_mistake:
          type: boolean
          description: Whether the loss is over that.
        assumed_ranges:
          type: array
          description: The earlier actions that the equilibrium does not take, each
            with the range it was given.
          items:
            $ref: '#/components/schemas/AssumedRange'
        decision:
          description: With `hands`, how every hand plays the decision.
          $ref: '#/components/schemas/PreflopDecision'
        arriving:
          type: object
          description: With `hands`, how often each class gets there, as a part of
            the most.
          additionalProperties:
            type: number
      required:
      - action
      - assumed_ranges
      - assumptions
      - best
      - big_blind_worth
      - gains
      - is_mistake
      - loss
      - loss_big_blinds
      - model_error
      - notes
      - unit
      additionalProperties: true
      description: What one action cost, and the solution that says so.
    Lock:
      type: object
      properties:
        seat:
          description: The index of the seat that decides.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
        range:
          description: The hands that go all in, such as `22+,A2s+`. Empty for none.
          type: string
          maxLength: 60000
        against:
          description: For a call or an overcall, the seat that pushed.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        caller:
          description: For an overcall, the seat that called.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - range
      - seat
      description: One decision, and the hands that go all in there.
      additionalProperties: false
    SolveRequest:
      type: object
      properties:
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds.'
          type: array
          minItems: 2
          maxItems: 10
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        overcalls:
          description: 'Solve the real game, in which up to three go all in by choice,
            with side pots. False is the textbook game, in which the first call ends
            the hand. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        locks:
          description: Pushes, calls or overcalls to fix. The rest is solved around
            them.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 175
            items:
              $ref: '#/components/schemas/Lock'
          - type: 'null'
        hands:
          description: 'Give each range hand by hand too. At nine seats that is a
            megabyte. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        look_ahead:
          description: 'With `prizes`, how many more hands are played by the same
            rules, before ICM is used. The service refuses a depth that would take
            over about 15 seconds. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - stacks
      description: One table, what its chips are worth, and which game to solve.
      additionalProperties: false
      if:
        required:
        - other_stacks
        properties:
          other_stacks:
            type: array
            minItems: 1
      then:
        required:
        - prizes
        properties:
          prizes:
            not:
              type: 'null'
    Calls:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
        hands:
          type: object
          description: 'All 169 classes, in the order of the usual grid. Only `hands:
            false` leaves it out.'
          additionalProperties:
            $ref: '#/components/schemas/RangeHand'
        against:
          type: integer
          description: The index of the seat that pushed.
      required:
      - against
      - range
      - share
      additionalProperties: true
      description: The hands that call one earlier seat.
    Overcalls:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
        hands:
          type: object
          description: 'All 169 classes, in the order of the usual grid. Only `hands:
            false` leaves it out.'
          additionalProperties:
            $ref: '#/components/schemas/RangeHand'
        against:
          type: integer
          description: The index of the seat that pushed.
        caller:
          type: integer
          description: The index of the seat that called first.
      required:
      - against
      - caller
      - range
      - share
      additionalProperties: true
      description: The hands that call after one seat has pushed and another has called.
    Seat:
      type: object
      properties:
        position:
          type: string
          description: The seat's name, such as `UTG` or `BTN`.
        value:
          type: number
          description: What the seat expects to hold after the hand, in `unit`, with
            any bounties.
        equity:
          type: number
          description: With prizes, its plain ICM equity from before the hand.
        equity_with_bounties:
          type: number
          description: With bounties, what it held before the hand with its chip share
            of them, to compare with `value`.
        push:
          description: The hands that push first in. Null for the big blind.
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
        calls:
          type: array
          description: The hands that call, against each earlier seat.
          items:
            $ref: '#/components/schemas/Calls'
        overcalls:
          type: array
          description: 'The hands that call after each two earlier seats with a choice.
            Only `overcalls: false` leaves it out.'
          items:
            $ref: '#/components/schemas/Overcalls'
      required:
      - calls
      - position
      - push
      - value
      additionalProperties: true
      description: One seat's strategy.
    PushFoldResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What values, gains and the exploitability are counted in.
        exploitability:
          type: number
          description: The most that one seat gains per hand by its best response.
        converged:
          type: boolean
          description: Whether that is at most 0.005 big blinds' worth. In push/fold
            the bound is 1e-3, or 1e-6 between two players.
        seats:
          type: array
          description: The seats, in order of action.
          items:
            $ref: '#/components/schemas/Seat'
        look_ahead:
          description: With `look_ahead`, its depth.
          $ref: '#/components/schemas/LookAhead'
      required:
      - assumptions
      - converged
      - exploitability
      - notes
      - seats
      - unit
      additionalProperties: true
      description: Every seat's strategy.
    ChartRequest:
      type: object
      properties:
        table_size:
          description: How many are dealt in.
          anyOf:
          - type: integer
            enum:
            - 2
            - 6
            - 9
            title: table_size
          - type: string
            pattern: ^0*(?:2|6|9)$
        stack:
          description: 'Everyone''s big blinds: 1, 1.5, … 20.'
          anyOf:
          - type: number
            minimum: 1.0
            maximum: 20.0
            multipleOf: 0.5
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        big_blind_ante:
          description: 'In big blinds. Default: `0`.'
          anyOf:
          - type: integer
            enum:
            - 0
            - 1
            title: big_blind_ante
            default: 0
          - type: string
            pattern: ^0*(?:0|1)$
          - type: 'null'
      required:
      - stack
      - table_size
      description: Which chart.
      additionalProperties: false
    RangeSummary:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
      required:
      - range
      - share
      additionalProperties: true
      description: A range as text.
    ChartCalls:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
        against:
          type: integer
          description: The index of the seat that pushed.
      required:
      - against
      - range
      - share
      additionalProperties: true
      description: The hands that call one earlier seat.
    ChartOvercalls:
      type: object
      properties:
        share:
          type: number
          description: The fraction of all 1,326 combinations.
        range:
          type: string
          description: Text to give as a range, to three decimals. Empty for no hands.
        against:
          type: integer
          description: The index of the seat that pushed.
        caller:
          type: integer
          description: The index of the seat that called first.
      required:
      - against
      - caller
      - range
      - share
      additionalProperties: true
      description: The hands that call after one seat has pushed and another has called.
    ChartSeat:
      type: object
      properties:
        position:
          type: string
          description: The seat's name.
        push:
          description: The hands that push first in. Null for the big blind.
          anyOf:
          - $ref: '#/components/schemas/RangeSummary'
          - type: 'null'
        calls:
          type: array
          description: The hands that call, against each earlier seat.
          items:
            $ref: '#/components/schemas/ChartCalls'
        overcalls:
          type: array
          description: The hands that call after each two earlier seats with a choice.
          items:
            $ref: '#/components/schemas/ChartOvercalls'
      required:
      - calls
      - overcalls
      - position
      - push
      additionalProperties: true
      description: One seat's ranges, as text.
    ChartSummary:
      type: object
      properties:
        table_size:
          type: integer
          description: How many are dealt in.
        big_blind_ante:
          type: integer
          description: In big blinds.
        stack:
          type: number
          description: Everyone's big blinds.
        seats:
          type: array
          description: The seats, in order of action.
          items:
            $ref: '#/components/schemas/ChartSeat'
      required:
      - big_blind_ante
      - seats
      - stack
      - table_size
      additionalProperties: true
      description: One chart.
    ChartsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        charts:
          type: array
          description: By table size, then ante, then stack.
          items:
            $ref: '#/components/schemas/ChartSummary'
      required:
      - assumptions
      - charts
      - notes
      additionalProperties: true
      description: Every chart.
    ReshoveRequest:
      type: object
      properties:
        opener:
          description: The index of the seat that raises, in order of action.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: string
            pattern: ^[0-9]+$
        hero:
          description: The index of a later seat, which reshoves or folds.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        stacks:
          description: 'A real table: the chips from before posting, in order of action,
            ending with the blinds.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table_size:
          description: Without `stacks`, how many are dealt in.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        stack:
          description: Without `stacks`, the effective stack in big blinds, from before
            posting.
          anyOf:
          - type: number
            minimum: 1.0
            maximum: 10000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        open_size:
          description: 'What the opener raises to, in chips with `stacks` and otherwise
            in big blinds. It is at least two big blinds. Default: 2.2 big blinds,
            or 2 heads-up.'
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        open_range:
          description: 'What the opener raises with. Default: its range at equilibrium.'
          anyOf:
          - type: string
            maxLength: 60000
          - type: 'null'
        bounty:
          description: 'Without `stacks`, what a knockout pays. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 10000.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        cover:
          description: 'Who can win `bounty`. With `equal`, both. Default: `"equal"`.'
          anyOf:
          - type: string
            enum:
            - equal
            - hero
            - opener
            title: cover
            default: equal
          - type: 'null'
      required:
      - hero
      - opener
      description: 'An open raise, and the seat that may go all in over it.


        Give `table_size` and `stack` with amounts in big blinds, or `stacks` with
        amounts in chips.'
      additionalProperties: false
      if:
        required:
        - stacks
        properties:
          stacks:
            not:
              type: 'null'
      else:
        required:
        - table_size
        - stack
        properties:
          table_size:
            not:
              type: 'null'
          stack:
            not:
              type: 'null'
    ReshoveResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What values, gains and the exploitability are counted in.
        exploitability:
          type: number
          description: The most that one seat gains per hand by its best response.
        converged:
          type: boolean
          description: Whether that is at most 0.005 big blinds' worth. In push/fold
            the bound is 1e-3, or 1e-6 between two players.
        open_size:
          type: number
          description: What the opener raised to, in chips.
        open:
          description: The opener's range. A class has the mean weight of its hands.
          $ref: '#/components/schemas/Range'
        reshove:
          description: The hands that go all in.
          $ref: '#/components/schemas/Range'
        call:
          description: The part of the opening range that calls.
          $ref: '#/components/schemas/Range'
      required:
      - assumptions
      - call
      - converged
      - exploitability
      - notes
      - open
      - open_size
      - reshove
      - unit
      additionalProperties: true
      description: The three ranges. Without `stacks`, a chip is a big blind.
    HandKnockout:
      type: object
      properties:
        format:
          type: string
          enum:
          - fixed
          - progressive
          - mystery
          - unknown
          description: How they are paid.
        bounty_cash_share:
          type: number
          description: The part of a bounty that this hand paid at once, if it says.
        starting_bounty:
          type: number
          description: The buy-in's part for the bounty.
        prize_buy_in:
          type: number
          description: The buy-in's part for the prizes.
        buy_in:
          type: number
          description: Those two parts together, without the fee, if only their sum
            is given.
      required:
      - format
      additionalProperties: true
      description: What one hand shows about its tournament's bounties.
    HandAction:
      type: object
      properties:
        seat:
          type: integer
          description: The index of the player's seat.
        street:
          type: string
          enum:
          - preflop
          - flop
          - turn
          - river
          description: The round of betting.
        action:
          type: string
          enum:
          - fold
          - check
          - call
          - bet
          - raise
          description: What the player did.
        amount:
          type: number
          description: The chips that this action added, even if nobody called them.
        all_in:
          type: boolean
          description: Whether it took the player's last chip.
      required:
      - action
      - all_in
      - amount
      - seat
      - street
      additionalProperties: true
      description: One thing that a player chose to do.
    PlayedHand:
      type: object
      properties:
        id:
          type: string
          description: The room's number for the hand.
        line:
          type: integer
          description: The line on which it starts, from 1.
        room:
          type: string
          description: The room or network in whose format it is written.
        tournament:
          type:
          - string
          - 'null'
          description: The tournament's number, or else its name, if either is given.
        table:
          type:
          - string
          - 'null'
          description: The table's name, if it is given.
        time:
          type: string
          description: When it started, in the file's own time zone, such as `2025-03-01
            21:00:30`.
        names:
          type: array
          description: Each player's name.
          items:
            type: string
        seat_numbers:
          type: array
          description: The room's number for each seat.
          items:
            type: integer
        stacks:
          type: array
          description: Each player's chips before any blind or ante.
          items:
            type: number
        bounties:
          type: array
          description: The bounty on each head, as written.
          items:
            type: number
        knockout:
          description: Any sign that bounties were played for.
          $ref: '#/components/schemas/HandKnockout'
        all_in_or_fold:
          type: boolean
          description: True if the tournament's name says that it allows nothing else.
        players_left:
          type: integer
          description: The tournament's players before the hand, if a finishing place
            shows it.
        small_blind:
          type: number
          description: The level's small blind, or 0 if it was dead.
        big_blind:
          type: number
          description: The level's big blind, even if it was posted short.
        ante:
          type: number
          description: The ante that every player owed.
        big_blind_ante:
          type: number
          description: The ante that the big blind paid for the whole table.
        antes:
          type: array
          description: What each player paid in antes of either kind.
          items:
            type: number
        posted:
          type: array
          description: What each player paid as a blind.
          items:
            type: number
        hero:
          type:
          - integer
          - 'null'
          description: The index of the seat whose history this is, if it was dealt
            in.
        cards:
          type: array
          description: Each player's cards, such as `AhAs`, or null if unseen.
          items:
            type:
            - string
            - 'null'
        board:
          type: string
          description: The board, such as `2c7dQd`. It is empty if there was no flop.
        actions:
          type: array
          description: Everything after the blinds and antes, in order.
          items:
            $ref: '#/components/schemas/HandAction'
        final_stacks:
          type: array
          description: Each player's chips after the hand.
          items:
            type: number
      required:
      - actions
      - ante
      - antes
      - big_blind
      - big_blind_ante
      - board
      - cards
      - final_stacks
      - hero
      - id
      - line
      - names
      - posted
      - room
      - seat_numbers
      - small_blind
      - stacks
      - table
      - tournament
      additionalProperties: true
      description: One hand. Its seats are the players dealt in, in order of action,
        with the big blind last.
    SkippedText:
      type: object
      properties:
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which it starts, from 1.
        code:
          type: string
          enum:
          - cash_game
          - cut_off
          - inconsistent
          - not_a_hand
          - other_game
          - repeated
          - unreadable
          - unsupported
          description: Why it was left out, for programs.
        detail:
          type: string
          description: The reason, for people.
      required:
      - code
      - detail
      - line
      additionalProperties: true
      description: A hand, or other text, that was left out.
    HistoryResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        hands:
          type: array
          description: The no-limit hold'em tournament hands, oldest first.
          items:
            $ref: '#/components/schemas/PlayedHand'
        skipped:
          type: array
          description: All else but tournament summaries, in the file's order.
          items:
            $ref: '#/components/schemas/SkippedText'
      required:
      - assumptions
      - hands
      - notes
      - skipped
      additionalProperties: true
      description: The hands of a history, and whatever else was in it.
    ReviewSummary:
      type: object
      properties:
        hands:
          type: integer
          description: How many hands were read.
        hands_played:
          type: integer
          description: In how many of them the hero was dealt in.
        judged:
          type: integer
          description: How many decisions were judged.
        not_judged:
          type: integer
          description: How many could not be.
        not_judged_because:
          type: object
          description: The same by `code`, the commonest first.
          additionalProperties:
            type: integer
        mistakes:
          type: integer
          description: How many of those judged were mistakes.
        loss:
          type: number
          description: The sum of the decisions' losses, in `unit`.
        luck:
          type:
          - number
          - 'null'
          description: The sum over the all-ins of `actual` less `expected`. Null
            if one could not be valued.
        loss_big_blinds:
          type: number
          description: The loss in big blinds.
        luck_big_blinds:
          type:
          - number
          - 'null'
          description: The luck in big blinds.
      required:
      - hands
      - hands_played
      - judged
      - loss
      - loss_big_blinds
      - luck
      - luck_big_blinds
      - mistakes
      - not_judged
      - not_judged_because
      additionalProperties: true
      description: The whole review in a few figures.
    LeakHand:
      type: object
      properties:
        hand:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which the hand starts.
        cards:
          type: string
          description: The hero's cards.
        action:
          type: string
          description: What the hero did.
        best:
          type: string
          description: What was best.
        loss_big_blinds:
          type: number
          description: What that cost.
      required:
      - action
      - best
      - cards
      - hand
      - line
      - loss_big_blinds
      additionalProperties: true
      description: One mistake of a leak.
    Leak:
      type: object
      properties:
        position:
          type: string
          description: The hero's seat by name.
        depth:
          type: string
          enum:
          - up to 10
          - 10 to 20
          - 20 to 40
          - over 40
          description: The effective stack, in big blinds.
        situation:
          type: string
          enum:
          - push
          - open
          - facing_limp
          - facing_raise
          - facing_reraise
          - facing_all_in
          - call
          - overcall
          description: As in `decisions`.
        decisions:
          type: integer
          description: How many such decisions were judged.
        mistakes:
          type: integer
          description: How many of them were mistakes.
        loss_big_blinds:
          type: number
          description: What the mistakes cost.
        cost_per_100_hands:
          type: number
          description: The same for every 100 hands played.
        worst:
          type: array
          description: Up to 3 mistakes, the costliest first.
          items:
            $ref: '#/components/schemas/LeakHand'
      required:
      - cost_per_100_hands
      - decisions
      - depth
      - loss_big_blinds
      - mistakes
      - position
      - situation
      - worst
      additionalProperties: true
      description: The mistakes in one seat, at one depth and in one situation.
    ReviewedTournament:
      type: object
      properties:
        room:
          type: string
          description: The room or network.
        id:
          type:
          - string
          - 'null'
          description: Its number, or else its name, if either is given.
        files:
          type: array
          description: The files that hold its hands, in a folder or an archive.
          items:
            type: string
        hands:
          type: integer
          description: How many of its hands were read.
        valued_by:
          type: string
          enum:
          - chips
          - prizes
          - chips_and_prizes
          - nothing
          description: It is `nothing` if every hand needs an option that was not
            given.
        detail:
          type: string
          description: The same for people, with where the prizes and the field came
            from.
      required:
      - detail
      - files
      - hands
      - id
      - room
      - valued_by
      additionalProperties: true
      description: One tournament, and what its hands were valued by.
    SolvedSpot:
      type: object
      properties:
        stacks:
          type: array
          description: The chips before the hand, in order of action.
          items:
            type: number
        small_blind:
          type: number
          description: In chips.
        big_blind:
          type: number
          description: In chips.
        ante:
          type: number
          description: What each player antes.
        big_blind_ante:
          type: number
          description: What the big blind antes for the table.
        overcalls:
          type: boolean
          description: Always true.
        prizes:
          type: array
          description: The prizes, unless it is in chips.
          items:
            type: number
        other_stacks:
          type: array
          description: The estimated stacks elsewhere.
          items:
            type: number
        bounties:
          type: array
          description: The bounties, if they are counted.
          items:
            type: number
        bounty_cash_share:
          type: number
          description: The part of one that is paid at once.
      required:
      - ante
      - big_blind
      - big_blind_ante
      - overcalls
      - small_blind
      - stacks
      additionalProperties: true
      description: A table, as `/push-fold/solve` takes it. The preflop solver takes
        it without `overcalls`.
    JudgedDecision:
      type: object
      properties:
        hand:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which the hand starts.
        tournament:
          type: string
          description: Its tournament's `id`, if it has one.
        time:
          type: string
          description: When the hand started, if the file says.
        situation:
          type: string
          enum:
          - push
          - open
          - facing_limp
          - facing_raise
          - facing_reraise
          - facing_all_in
          - call
          - overcall
          description: 'First in: `push` at up to 20 big blinds, or else `open`. After
            nothing but all-ins: `call` or `overcall`. Otherwise, what the hero faced.'
        cards:
          type: string
          description: The hero's cards.
        hand_class:
          type: string
          description: Their class, such as `AKs`.
        position:
          type: string
          description: The hero's seat by name, such as `BTN`.
        big_blinds:
          type: number
          description: The hero's effective stack, against those in the pot if any
            are.
        depth:
          type: string
          enum:
          - up to 10
          - 10 to 20
          - 20 to 40
          - over 40
          description: The band of big blinds in which that lies.
        actions_before:
          type: array
          description: The betting so far, as the preflop solver takes its `line`.
          items:
            type: string
        seats_before:
          type: array
          description: The index of the seat that took each of those actions.
          items:
            type: integer
        action:
          type: string
          description: 'What was played: `fold`, `check`, `call`, `all-in` or `raise
            N`.'
        played:
          type: boolean
          description: Whether the hero went all in, or played on against an all-in.
        seat:
          type: integer
          description: The hero's index in the spot.
        against:
          type: integer
          description: The index of the first seat that was all in.
        caller:
          type: integer
          description: The index of the second.
        spot:
          description: The table.
          $ref: '#/components/schemas/SolvedSpot'
        all_in_or_fold:
          type: boolean
          description: Whether the game allowed nothing else.
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What the gains and the loss are counted in.
        best:
          type: string
          description: The action that gains most with these cards.
        gains:
          type: object
          description: Each action's value over folding, or over checking where there
            is nothing to call.
          additionalProperties:
            type: number
        loss:
          type: number
          description: What the action gave up against the best one.
        loss_big_blinds:
          type: number
          description: The same in big blinds, at what the average chip plays for.
        big_blind_worth:
          type: number
          description: What one big blind is so worth, in `unit`.
        model_error:
          type: number
          description: The largest loss that may be only the model's own error.
        is_mistake:
          type: boolean
          description: Whether the loss is over that.
        assumed_ranges:
          type: array
          description: The earlier actions that the equilibrium does not take, each
            with the range it was given.
          items:
            $ref: '#/components/schemas/AssumedRange'
        gain:
          type: number
          description: The gain of going all in, or of calling where the hero could
            not raise.
      required:
      - action
      - actions_before
      - all_in_or_fold
      - assumed_ranges
      - best
      - big_blind_worth
      - big_blinds
      - cards
      - depth
      - gain
      - gains
      - hand
      - hand_class
      - is_mistake
      - line
      - loss
      - loss_big_blinds
      - model_error
      - played
      - position
      - seat
      - seats_before
      - situation
      - spot
      - unit
      additionalProperties: true
      description: One of the hero's decisions before the flop, and what it cost.
    HeroDecision:
      type: object
      properties:
        hand:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which the hand starts.
        tournament:
          type: string
          description: Its tournament's `id`, if it has one.
        time:
          type: string
          description: When the hand started, if the file says.
        situation:
          type: string
          enum:
          - push
          - open
          - facing_limp
          - facing_raise
          - facing_reraise
          - facing_all_in
          - call
          - overcall
          description: 'First in: `push` at up to 20 big blinds, or else `open`. After
            nothing but all-ins: `call` or `overcall`. Otherwise, what the hero faced.'
        cards:
          type: string
          description: The hero's cards.
        hand_class:
          type: string
          description: Their class, such as `AKs`.
        position:
          type: string
          description: The hero's seat by name, such as `BTN`.
        big_blinds:
          type: number
          description: The hero's effective stack, against those in the pot if any
            are.
        depth:
          type: string
          enum:
          - up to 10
          - 10 to 20
          - 20 to 40
          - over 40
          description: The band of big blinds in which that lies.
        actions_before:
          type: array
          description: The betting so far, as the preflop solver takes its `line`.
          items:
            type: string
        seats_before:
          type: array
          description: The index of the seat that took each of those actions.
          items:
            type: integer
        action:
          type: string
          description: What the hero did.
        played:
          type: boolean
          description: Whether the hero went all in, or played on against an all-in.
        seat:
          type: integer
          description: The hero's index in the spot.
        against:
          type: integer
          description: The index of the first seat that was all in.
        caller:
          type: integer
          description: The index of the second.
        spot:
          description: The table.
          $ref: '#/components/schemas/SolvedSpot'
        all_in_or_fold:
          type: boolean
          description: Whether the game allowed nothing else.
      required:
      - action
      - actions_before
      - all_in_or_fold
      - big_blinds
      - cards
      - depth
      - hand
      - hand_class
      - line
      - played
      - position
      - seat
      - seats_before
      - situation
      - spot
      additionalProperties: true
      description: One of the hero's decisions before the flop.
    ReviewedAllIn:
      type: object
      properties:
        hand:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which the hand starts.
        street:
          type: string
          description: 'When the last chips went in: `preflop`, `flop`, `turn` or
            `river`.'
        cards:
          type: string
          description: The hero's cards.
        expected:
          type: number
          description: The hero's average worth after the hand, over the cards to
            come.
        actual:
          type: number
          description: The hero's worth after the hand as it fell.
        unit:
          type: string
          enum:
          - chips
          - prizes
          description: What those two are counted in.
        luck_big_blinds:
          type: number
          description: '`actual` less `expected`, in big blinds.'
      required:
      - actual
      - cards
      - expected
      - hand
      - line
      - luck_big_blinds
      - street
      - unit
      additionalProperties: true
      description: A showdown of the hero's in which a player was all in.
    NotJudged:
      type: object
      properties:
        hand:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which the hand starts.
        code:
          type: string
          description: 'Why, for programs: such as `deep_stacks` or `bounty_needed`.'
        detail:
          type: string
          description: Why, for people.
      required:
      - code
      - detail
      - hand
      - line
      additionalProperties: true
      description: A decision that the model does not cover, or whose stakes are not
        known.
    HandLine:
      type: object
      properties:
        id:
          type: string
          description: The hand's id.
        file:
          type: string
          description: The file that holds it, in a folder or an archive.
        line:
          type: integer
          description: The line on which it starts.
        time:
          type: string
          description: When it started, if the file says.
      required:
      - id
      - line
      additionalProperties: true
      description: Where a hand is.
    UnreadFile:
      type: object
      properties:
        file:
          type: string
          description: Its name.
        code:
          type: string
          description: 'Why, for programs: such as `nothing_found` or `no_hero`.'
        detail:
          type: string
          description: Why, for people.
      required:
      - code
      - detail
      - file
      additionalProperties: true
      description: A file of an archive that could not be reviewed.
    ReviewResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        unit:
          type: string
          enum:
          - chips
          - prizes
          - big_blinds
          description: What the summary is counted in. It is the unit of every decision
            and all-in, or `big_blinds` if they differ in unit or in currency.
        bounty_cash_share:
          type: number
          description: The share that bounties were counted with, if there was one.
            A note says why.
        summary:
          description: The mistakes, their cost and the luck.
          $ref: '#/components/schemas/ReviewSummary'
        leaks:
          type: array
          description: The mistakes by seat, depth and situation, the costliest first.
          items:
            $ref: '#/components/schemas/Leak'
        tournaments:
          type: array
          description: What each tournament was valued by.
          items:
            $ref: '#/components/schemas/ReviewedTournament'
        decisions:
          type: array
          description: The decisions that were judged.
          items:
            $ref: '#/components/schemas/JudgedDecision'
        pending:
          type: array
          description: With `verdicts` set to `later`, those that can be.
          items:
            $ref: '#/components/schemas/HeroDecision'
        all_ins:
          type: array
          description: The hero's all-ins with every hand shown and known stakes.
          items:
            $ref: '#/components/schemas/ReviewedAllIn'
        not_judged:
          type: array
          description: The hero's other decisions before the flop.
          items:
            $ref: '#/components/schemas/NotJudged'
        hands:
          type: array
          description: Every hand that was read.
          items:
            $ref: '#/components/schemas/HandLine'
        skipped:
          type: array
          description: The parts of the files that were not.
          items:
            $ref: '#/components/schemas/SkippedText'
        unread_files:
          type: array
          description: The files of an archive that gave nothing.
          items:
            $ref: '#/components/schemas/UnreadFile'
      required:
      - all_ins
      - assumptions
      - decisions
      - hands
      - leaks
      - not_judged
      - notes
      - skipped
      - summary
      - tournaments
      - unit
      - unread_files
      additionalProperties: true
      description: The hero's decisions and all-ins, tournament by tournament and
        oldest first.
    RiskOfRuinRequest:
      type: object
      properties:
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        bankroll:
          description: In big blinds.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      required:
      - bankroll
      - std_dev
      - win_rate
      description: A cash-game player and their money.
      additionalProperties: false
    RiskOfRuinResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        risk_of_ruin:
          type: number
          description: The chance of ever losing it all. It is 1 for a player who
            does not win.
      required:
      - assumptions
      - notes
      - risk_of_ruin
      additionalProperties: true
      description: The chance of going broke.
    RequirementRequest:
      type: object
      properties:
        game:
          description: What is played.
          type: string
          enum:
          - cash
          - tournament
          - sit-and-go
          title: game
        risk:
          description: The risk of ruin to accept, as a fraction.
          anyOf:
          - type: number
            maximum: 1.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        buy_in:
          description: The part of an entry that goes to the prizes.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        fee:
          description: 'The part that goes to the house. Default: 0.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        entrants:
          description: How many enter.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        roi:
          description: The mean profit as a fraction of buy-in plus fee.
          anyOf:
          - type: number
            minimum: -1.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - game
      - risk
      description: A risk, and either a cash game's two fields or a tournament's five.
      additionalProperties: false
      if:
        required:
        - game
        properties:
          game:
            const: cash
      then:
        required:
        - win_rate
        - std_dev
        properties:
          win_rate:
            not:
              type: 'null'
          std_dev:
            not:
              type: 'null'
      else:
        required:
        - buy_in
        - entrants
        - prizes
        - roi
        properties:
          buy_in:
            not:
              type: 'null'
          entrants:
            not:
              type: 'null'
          prizes:
            not:
              type: 'null'
          roi:
            not:
              type: 'null'
    Guideline:
      type: object
      properties:
        fewest_buy_ins:
          type: integer
          description: The bold end of the advice.
        most_buy_ins:
          type: integer
          description: The careful end.
        low:
          type: number
          description: The bold end, in the bankroll's unit.
        high:
          type: number
          description: The careful end, in that unit.
        detail:
          type: string
          description: The advice in words.
      required:
      - detail
      - fewest_buy_ins
      - high
      - low
      - most_buy_ins
      additionalProperties: true
      description: What players usually advise, whatever the edge.
    RequirementResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        bankroll:
          type:
          - number
          - 'null'
          description: In big blinds for cash, or else in money. Null if none is enough.
        buy_ins:
          type:
          - number
          - 'null'
          description: The same in entries, or in stacks of 100 big blinds.
        guideline:
          description: A rule of thumb.
          $ref: '#/components/schemas/Guideline'
      required:
      - assumptions
      - bankroll
      - buy_ins
      - guideline
      - notes
      additionalProperties: true
      description: The bankroll for the risk, beside the rule of thumb.
    VarianceRequest:
      type: object
      properties:
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: string
            pattern: ^[0-9]+$
        confidence:
          description: 'The chance that the range holds, as a fraction. Default: `0.95`.'
          anyOf:
          - type: number
            maximum: 0.999999
            exclusiveMinimum: 0
            default: 0.95
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - hands
      - std_dev
      - win_rate
      description: A cash-game player and a stretch of hands.
      additionalProperties: false
    VarianceResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        expected:
          type: number
          description: The mean profit.
        std_dev:
          type: number
          description: Its standard deviation.
        low:
          type: number
          description: The low end of the range.
        high:
          type: number
          description: The high end.
        loss_probability:
          type: number
          description: The chance of being behind at the end.
      required:
      - assumptions
      - expected
      - high
      - loss_probability
      - low
      - notes
      - std_dev
      additionalProperties: true
      description: What the hands may bring, in big blinds.
    DownswingsRequest:
      type: object
      properties:
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: string
            pattern: ^[0-9]+$
        runs:
          description: 'How many players to simulate. Runs times blocks of 100 hands
            may be 1,000,000,000. Default: `30000`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 1000000
            default: 30000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        depths:
          description: 'Depths to give the chance of passing, in big blinds. Default:
            `[500,1000,2000,3000,5000,10000]`.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
            default:
            - 500
            - 1000
            - 2000
            - 3000
            - 5000
            - 10000
          - type: 'null'
        lengths:
          description: 'Lengths to give the chance of passing, in hands. Default:
            `[5000,10000,20000,50000,100000,200000]`.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
            default:
            - 5000
            - 10000
            - 20000
            - 50000
            - 100000
            - 200000
          - type: 'null'
      required:
      - hands
      - std_dev
      - win_rate
      description: A cash-game player, to be simulated many times over.
      additionalProperties: false
    Quantile:
      type: object
      properties:
        probability:
          type: number
          description: The share of runs at or below the value.
        value:
          type: number
          description: The value.
      required:
      - probability
      - value
      additionalProperties: true
      description: A point of a distribution.
    SimulatedFigure:
      type: object
      properties:
        mean:
          type: number
          description: Its mean.
        standard_error:
          type: number
          description: That of the mean.
        std_dev:
          type: number
          description: Its standard deviation between runs.
        quantiles:
          type: array
          description: Its quantiles.
          items:
            $ref: '#/components/schemas/Quantile'
      required:
      - mean
      - quantiles
      - standard_error
      - std_dev
      additionalProperties: true
      description: One figure, over all runs.
    PassingChance:
      type: object
      properties:
        size:
          type: number
          description: The depth or length.
        probability:
          type: number
          description: The share of runs whose worst downswing passed it.
        standard_error:
          type: number
          description: That of the probability.
      required:
      - probability
      - size
      - standard_error
      additionalProperties: true
      description: The chance of a downswing beyond one size.
    Downswing:
      type: object
      properties:
        mean:
          type: number
          description: Its mean.
        standard_error:
          type: number
          description: That of the mean.
        std_dev:
          type: number
          description: Its standard deviation between runs.
        quantiles:
          type: array
          description: Its quantiles.
          items:
            $ref: '#/components/schemas/Quantile'
        passing:
          type: array
          description: The chance of passing each size that was asked for.
          items:
            $ref: '#/components/schemas/PassingChance'
      required:
      - mean
      - passing
      - quantiles
      - standard_error
      - std_dev
      additionalProperties: true
      description: Each run's worst downswing.
    Band:
      type: object
      properties:
        expected:
          type: array
          description: The mean profit.
          items:
            type: number
        low:
          type: array
          description: The low end.
          items:
            type: number
        high:
          type: array
          description: The high end.
          items:
            type: number
      required:
      - expected
      - high
      - low
      additionalProperties: true
      description: The exact 95% range at each of `path_hands`.
    DownswingsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        runs:
          type: integer
          description: How many were simulated.
        seed:
          type: integer
          description: The seed that they were drawn with.
        final:
          description: The profit at the end, in big blinds.
          $ref: '#/components/schemas/SimulatedFigure'
        max_depth:
          description: From a peak to the trough, in big blinds.
          $ref: '#/components/schemas/Downswing'
        max_length:
          description: From a peak until it is reached again, in hands.
          $ref: '#/components/schemas/Downswing'
        path_hands:
          type: array
          description: The hands played at each point of a path.
          items:
            type: integer
        paths:
          type: array
          description: The profit at those points, for the first few runs.
          items:
            type: array
            items:
              type: number
        band:
          description: The range to draw behind the paths.
          $ref: '#/components/schemas/Band'
      required:
      - assumptions
      - band
      - final
      - max_depth
      - max_length
      - notes
      - path_hands
      - paths
      - runs
      - seed
      additionalProperties: true
      description: What the simulated players went through.
    StakingDeal:
      type: object
      properties:
        share:
          description: The fraction of the action that the backer has.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        markup:
          description: 'The price as a multiple of face value: 1.2 for 20% more. Default:
            `1.0`.'
          anyOf:
          - type: number
            minimum: 0.5
            maximum: 3.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        backer_bankroll:
          description: The backer's money at the start, for their risk of ruin.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        player_share:
          description: 'For a deal with makeup, the player''s fraction of the backer''s
            profit beyond it. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        makeup:
          description: 'The makeup at the start. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        settle_every:
          description: 'The tournaments from one settlement of makeup to the next.
            The last one settles too. Default: `1`.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000000
            default: 1
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - share
      description: A share of every tournament that is sold to a backer.
      additionalProperties: false
    TournamentVarianceRequest:
      type: object
      properties:
        buy_in:
          description: The part of an entry that goes to the prizes.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        entrants:
          description: How many enter.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
        roi:
          description: The mean profit as a fraction of buy-in plus fee.
          anyOf:
          - type: number
            minimum: -1.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        tournaments:
          description: How many each run plays.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
        fee:
          description: 'The part that goes to the house. Default: 0.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bankroll:
          description: The player's money at the start, for the risk of ruin.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        staking:
          description: A backer's part in every tournament.
          anyOf:
          - $ref: '#/components/schemas/StakingDeal'
          - type: 'null'
        runs:
          description: 'How many players to simulate. Runs times tournaments may be
            1,000,000,000. Default: `30000`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 1000000
            default: 30000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - buy_in
      - entrants
      - prizes
      - roi
      - tournaments
      description: A tournament, played many times.
      additionalProperties: false
    StakedSide:
      type: object
      properties:
        entry:
          type: number
          description: Its part of each entry. Below 0, the markup pays the player
            to enter.
        expected:
          type: number
          description: The mean profit. Exact, unless the deal has makeup.
        expected_standard_error:
          type: number
          description: That of the mean profit.
        quantiles:
          type: array
          description: The profit at the end.
          items:
            $ref: '#/components/schemas/Quantile'
        loss_probability:
          type: number
          description: The chance of being behind at the end.
        loss_probability_standard_error:
          type: number
          description: That of the chance of being behind.
        risk_of_ruin:
          type:
          - number
          - 'null'
          description: The chance of ruin by the end. Null without its bankroll.
        risk_of_ruin_standard_error:
          type:
          - number
          - 'null'
          description: That of the risk of ruin.
        paths:
          type: array
          description: The profit of the first runs, at `path_tournaments`.
          items:
            type: array
            items:
              type: number
      required:
      - entry
      - expected
      - expected_standard_error
      - loss_probability
      - loss_probability_standard_error
      - paths
      - quantiles
      - risk_of_ruin
      - risk_of_ruin_standard_error
      additionalProperties: true
      description: What the deal may bring one side.
    StakingOutlook:
      type: object
      properties:
        backer:
          description: The backer's side.
          $ref: '#/components/schemas/StakedSide'
        player:
          description: The player's side, with the request's `bankroll`.
          $ref: '#/components/schemas/StakedSide'
        path_tournaments:
          type: array
          description: How many have been played at each point of a path.
          items:
            type: integer
        makeup:
          type:
          - array
          - 'null'
          description: In a deal with makeup, what is left of it at the end.
          items:
            $ref: '#/components/schemas/Quantile'
      required:
      - backer
      - makeup
      - path_tournaments
      - player
      additionalProperties: true
      description: Both sides of a deal, in the same runs.
    TournamentVarianceResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        expected:
          type: number
          description: The mean profit. Exact.
        std_dev:
          type: number
          description: Its standard deviation. Exact.
        itm:
          type: number
          description: The chance of a prize in one tournament. Exact.
        runs:
          type: integer
          description: How many players were simulated.
        seed:
          type: integer
          description: The seed that they were drawn with.
        quantiles:
          type: array
          description: The profit at the end.
          items:
            $ref: '#/components/schemas/Quantile'
        loss_probability:
          type: number
          description: The chance of being behind at the end.
        risk_of_ruin:
          type:
          - number
          - 'null'
          description: The chance of ruin by the end. Null without a bankroll.
        loss_probability_standard_error:
          type: number
          description: That of the chance of being behind.
        risk_of_ruin_standard_error:
          type:
          - number
          - 'null'
          description: That of the risk of ruin.
        staking:
          description: Both sides of the deal, if one was given.
          $ref: '#/components/schemas/StakingOutlook'
      required:
      - assumptions
      - expected
      - itm
      - loss_probability
      - loss_probability_standard_error
      - notes
      - quantiles
      - risk_of_ruin
      - risk_of_ruin_standard_error
      - runs
      - seed
      - std_dev
      additionalProperties: true
      description: What the tournaments may bring, in the prizes' unit. Only `staking`
        counts a backer.
    PotOddsRequest:
      type: object
      properties:
        pot:
          description: The pot before the call, with the bet in it.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        call:
          description: What it costs to call.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        equity:
          description: Your share of the pot at showdown, as a fraction.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - call
      - pot
      description: A bet to call.
      additionalProperties: false
    PotOddsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        required_equity:
          type: number
          description: The equity at which calling breaks even.
        ev:
          type:
          - number
          - 'null'
          description: What calling gains over folding. Null without `equity`.
      required:
      - assumptions
      - ev
      - notes
      - required_equity
      - steps
      additionalProperties: true
      description: The price of the call.
    TournamentResult:
      type: object
      properties:
        buy_in:
          description: All that was paid in, with fees and re-entries.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        cash:
          description: All that was paid out.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      required:
      - buy_in
      - cash
      description: One tournament.
      additionalProperties: false
    TournamentResultsRequest:
      type: object
      properties:
        results:
          description: The tournaments played.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            $ref: '#/components/schemas/TournamentResult'
      required:
      - results
      description: A record of tournaments.
      additionalProperties: false
    TournamentResultsResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        profit:
          type: number
          description: Cashes less buy-ins.
        roi:
          type:
          - number
          - 'null'
          description: Profit as a fraction of the buy-ins. Null if nothing was paid
            in.
        itm:
          type: number
          description: The share of tournaments that paid anything.
      required:
      - assumptions
      - itm
      - notes
      - profit
      - roi
      - steps
      additionalProperties: true
      description: What the record comes to.
    WinRateRequest:
      type: object
      properties:
        profit:
          description: The money won, or below 0 lost.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        big_blind:
          description: The big blind, in the same money.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: string
            pattern: ^[0-9]+$
        hours:
          description: The time played.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        confidence:
          description: 'The chance that the range holds, as a fraction. Default: `0.95`.'
          anyOf:
          - type: number
            maximum: 0.999999
            exclusiveMinimum: 0
            default: 0.95
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - big_blind
      - hands
      - profit
      description: A record of cash hands.
      additionalProperties: false
    WinRateResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        profit:
          type: number
          description: The money won.
        big_blinds:
          type: number
          description: The same in big blinds.
        win_rate:
          type: number
          description: Big blinds per 100 hands.
        hourly:
          type:
          - number
          - 'null'
          description: Money per hour. Null without `hours`.
        low:
          type:
          - number
          - 'null'
          description: The low end of the true win rate's range. Null without `std_dev`.
        high:
          type:
          - number
          - 'null'
          description: Its high end.
      required:
      - assumptions
      - big_blinds
      - high
      - hourly
      - low
      - notes
      - profit
      - steps
      - win_rate
      additionalProperties: true
      description: What the record comes to.
    RakeRequest:
      type: object
      properties:
        pot:
          description: The pot before rake.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        rate:
          description: 'The rake as a fraction: 0.05 for 5%.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        cap:
          description: 'The most that is raked. Default: no cap.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        rakeback:
          description: 'The fraction of credited rake that is paid back. Default:
            `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        dealt_in:
          description: How many were dealt in.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        contributors:
          description: How many put money in.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        contribution:
          description: How much of the pot was yours.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - pot
      - rate
      description: One pot, and your part in it.
      additionalProperties: false
    ByMethod:
      type: object
      properties:
        dealt:
          type:
          - number
          - 'null'
          description: Shared evenly among all who were dealt in.
        contributed:
          type:
          - number
          - 'null'
          description: Shared evenly among those who put money in.
        weighted:
          type:
          - number
          - 'null'
          description: Shared by the money put in.
      required:
      - contributed
      - dealt
      - weighted
      additionalProperties: true
      description: A figure by each method, or null where its field was not given.
    RakeResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        rake:
          type: number
          description: What the room takes.
        net_pot:
          type: number
          description: What is left to win.
        credited:
          description: The rake that counts as yours.
          $ref: '#/components/schemas/ByMethod'
        rakeback:
          description: What you are paid back.
          $ref: '#/components/schemas/ByMethod'
      required:
      - assumptions
      - credited
      - net_pot
      - notes
      - rake
      - rakeback
      - steps
      additionalProperties: true
      description: The rake, and your part of it.
    StakingRequest:
      type: object
      properties:
        buy_in:
          description: The whole entry, with its fee.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        share:
          description: The fraction sold.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        cash:
          description: What the tournament paid.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        markup:
          description: 'The price as a multiple of face value: 1.2 for 20% more. Default:
            `1.0`.'
          anyOf:
          - type: number
            minimum: 0.5
            maximum: 3.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - buy_in
      - cash
      - share
      description: A share that was sold in one tournament.
      additionalProperties: false
    StakingResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        price:
          type: number
          description: What the backer pays.
        backer_return:
          type: number
          description: The backer's share of the cash.
        backer_net:
          type: number
          description: The backer's profit.
        player_net:
          type: number
          description: The player's profit, markup included.
      required:
      - assumptions
      - backer_net
      - backer_return
      - notes
      - player_net
      - price
      - steps
      additionalProperties: true
      description: Who pays and gets what.
    MakeupRequest:
      type: object
      properties:
        profits:
          description: Each period's profit, or below 0 its loss.
          type: array
          minItems: 1
          maxItems: 10000
          items:
            anyOf:
            - type: number
              minimum: -1000000000000000.0
              maximum: 1000000000000000.0
            - type: string
              pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        player_share:
          description: The player's fraction of the profit beyond makeup.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        makeup:
          description: 'The makeup at the start. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - player_share
      - profits
      description: A backing deal's results.
      additionalProperties: false
    Period:
      type: object
      properties:
        makeup:
          type: number
          description: The makeup afterwards.
        makeup_repaid:
          type: number
          description: The part of the profit that repaid makeup.
        player_paid:
          type: number
          description: The player's part of the profit.
        backer_paid:
          type: number
          description: The backer's part, repaid makeup included. It is 0 after a
            loss.
      required:
      - backer_paid
      - makeup
      - makeup_repaid
      - player_paid
      additionalProperties: true
      description: One settlement.
    MakeupResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        steps:
          type: array
          description: The arithmetic, line by line, with figures rounded to be read.
          items:
            type: string
        periods:
          type: array
          description: One for each of `profits`.
          items:
            $ref: '#/components/schemas/Period'
      required:
      - assumptions
      - notes
      - periods
      - steps
      additionalProperties: true
      description: The deal, period by period.
    BatchSummary:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have equities.
        failed:
          type: integer
          description: How many rows have a problem.
      required:
      - failed
      - succeeded
      additionalProperties: true
      description: How a batch went.
    BatchSummaryLine:
      type: object
      properties:
        summary:
          description: How the batch went.
          $ref: '#/components/schemas/BatchSummary'
      required:
      - summary
      additionalProperties: true
      description: The last line of an NDJSON reply. A reply without it was cut off.
    BatchSnapshot:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          minItems: 2
          maxItems: 100000
          items:
            anyOf:
            - type: number
              minimum: 1.0e-06
              maximum: 1000000000000000.0
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        id:
          description: Your own name for the row, which its result repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        prizes:
          description: 'The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. Default: the batch''s shared prizes.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      required:
      - stacks
      description: One row of a batch.
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        snapshots:
          description: The rows. Table sizes may differ.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BatchSnapshot'
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        prizes:
          description: The prizes for every row that has none of its own, from first
            place down.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        places:
          description: How many places, from first, to give `place_probabilities`
            for. Without it there are none. A row's players times places may be at
            most 1,000,000.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      required:
      - snapshots
      description: Many snapshots to value.
      additionalProperties: false
    RowProblem:
      type: object
      properties:
        type:
          type: string
          description: A page about this kind of problem, such as `/problems/invalid-input`.
        title:
          type: string
          description: The kind of problem, in words.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: What went wrong, in short.
        errors:
          type: array
          description: Every fault, up to the first 100.
          items:
            $ref: '#/components/schemas/ProblemFault'
        index:
          type: integer
          description: The row's position in a JSON batch, from 0.
        line:
          type: integer
          description: The row's line in a file, from 1.
        file:
          type: string
          description: The row's file, where `icmkit batch` reads parts.
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
      description: Why one row failed. Its pointers start at the row.
    BatchResult:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        equities:
          type: array
          description: Each player's model prize equity.
          items:
            type: number
        bounty_equities:
          type: array
          description: Each player's chip share times all of the row's `bounties`,
            if it has any.
          items:
            type: number
        place_probabilities:
          type: array
          description: For each player, the chance of each place from first, if `places`
            was given.
          items:
            type: array
            items:
              type: number
        notes:
          type: array
          description: Remarks on this row, if there are any.
          items:
            $ref: '#/components/schemas/Note'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: `equities`, or a `problem`.'
    BatchResponse:
      type: object
      properties:
        assumptions:
          type: array
          description: What the result assumes, and where it stops being accurate.
          items:
            type: string
        notes:
          type: array
          description: Remarks on this input. Every undefined value has one.
          items:
            $ref: '#/components/schemas/Note'
        succeeded:
          type: integer
          description: How many rows have equities.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The results, in the rows' order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - assumptions
      - failed
      - notes
      - results
      - succeeded
      additionalProperties: true
      description: A result for each row.
    BulkEquityRow:
      type: object
      properties:
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        places:
          description: 'How many places, from first, to break down. Default: all for
            up to 10 players, else none. Players times places may be at most 1,000,000.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        record:
          description: 'Whether to add `record`, a study note to paste. Default: `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
        record_note:
          description: A line of your own for the record.
          anyOf:
          - type: string
            maxLength: 1000
          - type: 'null'
        skill:
          description: For each player, a multiplier on the stack's weight in the
            ranking; 1 is average. It adds a figure beside the plain one, and changes
            nothing else.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/equity`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkEquityRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkEquityRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkEquityRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/equity`.
      additionalProperties: false
    BulkEquityOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/EquityResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkEquityResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkEquityOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkOrdersRow:
      type: object
      properties:
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. Adds `payouts` to each order.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        sort:
          description: '`seat` lists orders as a dictionary would. `probability` lists
            the likeliest first, and reaches the first 5,040. Default: `"seat"`.'
          anyOf:
          - type: string
            enum:
            - seat
            - probability
            title: sort
            default: seat
          - type: 'null'
        limit:
          description: 'The most orders to list. Default: `720`.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5040
            default: 720
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        offset:
          description: 'How many orders to skip. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3628800
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      description: One request for `/orders`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkOrdersRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkOrdersRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkOrdersRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/orders`.
      additionalProperties: false
    BulkOrdersOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/OrdersResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkOrdersResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkOrdersOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCompareSnapshotsRow:
      type: object
      properties:
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent. Default: `"tournament"`.'
          anyOf:
          - type: string
            enum:
            - tournament
            - worksheet
            title: rules
            default: tournament
          - type: 'null'
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        baseline:
          description: Each player's chips before the change.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        snapshots:
          description: Other distributions of the chips among the same players. Snapshots
            times players may be at most 500,000.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 10000
            items:
              $ref: '#/components/schemas/Snapshot'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        tables:
          description: Each player's table, by name or number. With them, players
            who go out at different tables share their places, as in hand-for-hand
            play.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
      description: One request for `/compare-snapshots`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkCompareSnapshotsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCompareSnapshotsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCompareSnapshotsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/compare-snapshots`.
      additionalProperties: false
    BulkCompareSnapshotsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/CompareResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCompareSnapshotsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCompareSnapshotsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkStandingsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        players:
          description: The players whom you know of, in any order. Those who are out
            may stay.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/LivePlayer'
          - type: 'null'
        prizes:
          description: The whole payout table from first place down, never rising,
            or its tiers.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        players_left:
          description: 'How many are still in the event, listed or not. Default: the
            list is the whole field.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        total_chips:
          description: All chips in play. It is needed if the list leaves players
            out.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        top_of_list:
          description: 'Whether a list that leaves players out holds the leaders.
            Give false for one table. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        big_blind:
          description: In chips. It adds each stack in big blinds.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        total_bounties:
          description: The sum of the whole bounties on everyone left, listed or not.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        finish_within:
          description: Places, such as 9 for the final table. Each adds the chance
            to finish there or better.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 20
            items:
              anyOf:
              - type: integer
                minimum: 1
                maximum: 100000
              - type: string
                pattern: ^[0-9]+$
          - type: 'null'
        select:
          description: 'The ids of the players to list. Default: all.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 100000
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
      description: One request for `/standings`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkStandingsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkStandingsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkStandingsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/standings`.
      additionalProperties: false
    BulkStandingsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/StandingsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkStandingsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkStandingsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkDealRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        skill:
          description: For each player, a multiplier on the stack's weight in the
            ranking; 1 is average. It adds a figure beside the plain one, and changes
            nothing else.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        set_aside:
          description: 'Money left to play for: one amount for the winner, or a list
            from first place down. Each comes off its place''s prize, which may not
            fall below what is left of the next. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 0
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        round_to:
          description: 'The unit that amounts are paid in, such as 0.01 or 100. Default:
            `0.01`.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
            default: 0.01
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table:
          description: The next hand's blinds and button, which add a look-ahead deal.
            `stacks` must then be in seat order, clockwise.
          anyOf:
          - $ref: '#/components/schemas/DealTable'
          - type: 'null'
      description: One request for `/deal`. Fields that it leaves out come from `defaults`.
      additionalProperties: false
    BulkDealRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkDealRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkDealRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/deal`.
      additionalProperties: false
    BulkDealOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/DealResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkDealResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkDealOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBubbleFactorsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        seats:
          description: 'The players at one table, by index. Needed in a field of over
            10. Default: all.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            uniqueItems: true
            items:
              anyOf:
              - type: integer
                minimum: 0
                maximum: 99999
              - type: string
                pattern: ^[0-9]+$
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit. For mystery
            bounties, give `envelopes`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/bubble-factors`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkBubbleFactorsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBubbleFactorsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBubbleFactorsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bubble-factors`.
      additionalProperties: false
    BulkBubbleFactorsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/BubbleFactorsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBubbleFactorsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBubbleFactorsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkAllInRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips before the hand, and before posting.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        hero:
          description: The index of the player who decides.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        villain:
          description: The index of the player who is all in.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        posted:
          description: 'Each player''s blind or bet so far. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        antes:
          description: 'Each player''s ante. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit or else
            in chips.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        hands:
          description: A hand or a range for the hero, the villain and any other player
            who is all in. Null for the rest. With them, the reply values the call.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              type:
              - string
              - 'null'
              maxLength: 60000
          - type: 'null'
      description: One request for `/all-in`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkAllInRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkAllInRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkAllInRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/all-in`.
      additionalProperties: false
    BulkAllInOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/AllInResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkAllInResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkAllInOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkShowdownRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips before the hand, and before posting.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        hands:
          description: For each player who is all in, a hand such as `AhAs` or a range
            such as `QQ+,AKs`. Null for the rest.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              type:
              - string
              - 'null'
              maxLength: 60000
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        posted:
          description: 'Each player''s blind or bet so far. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        antes:
          description: 'Each player''s ante. Default: 0.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id003
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        bounties:
          description: The whole bounty on each head, in the prizes' unit or else
            in chips.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              type: string
              maxLength: 100
              minLength: 1
          - type: 'null'
        ids:
          description: Your own id for each player. 7 and "7" are the same id.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            uniqueItems: true
            items:
              anyOf:
              - type: string
                maxLength: 500
              - type: integer
                minimum: -9223372036854775807
                maximum: 9223372036854775807
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        method:
          description: '`auto` is exact wherever that is affordable. Default: `"auto"`.'
          anyOf:
          - type: string
            enum:
            - auto
            - exact
            - monte-carlo
            title: method
            default: auto
          - type: 'null'
      description: One request for `/showdown`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkShowdownRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkShowdownRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkShowdownRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/showdown`.
      additionalProperties: false
    BulkShowdownOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/ShowdownResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkShowdownResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkShowdownOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkEstimateFieldRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: The known stacks, such as one table's or the leaders'.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        players_left:
          description: How many are left, the known players included.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        total_chips:
          description: 'All chips in play: the average stack times the players left.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        top_of_list:
          description: 'Whether the known stacks are the largest in the field, so
            that no estimate may be above them. Default: true if they are too large
            to be one table''s.'
          anyOf:
          - type: boolean
          - type: 'null'
      description: One request for `/estimate-field`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkEstimateFieldRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkEstimateFieldRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkEstimateFieldRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/estimate-field`.
      additionalProperties: false
    BulkEstimateFieldOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/EstimateFieldResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkEstimateFieldResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkEstimateFieldOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPayoutsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        entrants:
          description: How many entered, with re-entries.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        prize_pool:
          description: The money to pay out. Give this or `buy_in`.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        buy_in:
          description: What an entry costs, without any bounty or fee on top.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id004
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        rake:
          description: 'The fraction of `buy_in` that the house keeps, such as 0.1.
            Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        guarantee:
          description: The least that the pool may be.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table_size:
          description: 'The seats at a table, which the tiers follow. Default: `9`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
            default: 9
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seat_value:
          description: For a satellite, what one seat costs. The rest is paid in cash.
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        paid_places:
          description: 'How many to pay. Default: about 15%.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        first_prize:
          description: 'The exact first prize. Default: a usual share.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        min_prize:
          description: 'The least that a place pays, rounded up to `round_to`. Default:
            a usual one.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        round_to:
          description: 'The smallest unit to pay in. Larger amounts are rounder still.
            Default: `0.01`.'
          anyOf:
          - type: number
            minimum: 1.0e-08
            maximum: 1000000000000000.0
            default: 0.01
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/payouts`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkPayoutsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPayoutsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPayoutsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/payouts`.
      additionalProperties: false
    BulkPayoutsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/PayoutsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPayoutsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPayoutsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkImportRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        text:
          description: The text to read.
          anyOf:
          - maxLength: 8388608
            type: string
          - type: 'null'
        kind:
          description: 'What the text holds. Default: what it looks like.'
          anyOf:
          - type: string
            enum:
            - stacks
            - prizes
            title: kind
          - type: 'null'
        decimal_mark:
          description: 'The decimal mark. Default: what the numbers show.'
          anyOf:
          - type: string
            enum:
            - .
            - ','
            title: decimal_mark
          - type: 'null'
        title_lines:
          description: The lines that are titles or remarks, and are left out. Count
            from 1, as in `1,2`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 1000
            items:
              anyOf:
              - type: integer
                minimum: 1
                maximum: 8388608
              - type: string
                pattern: ^[0-9]+$
          - type: string
            pattern: ^( *[0-9]+ *(, *[0-9]+ *)*)?$
          - type: 'null'
        player_lines:
          description: The lines that are players, whatever they look like. Count
            from 1, as in `1,2`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 1000
            items:
              anyOf:
              - type: integer
                minimum: 1
                maximum: 8388608
              - type: string
                pattern: ^[0-9]+$
          - type: string
            pattern: ^( *[0-9]+ *(, *[0-9]+ *)*)?$
          - type: 'null'
        structure:
          description: Which of a file's several prize structures to read, from 1.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 101000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      description: One request for `/import`. Fields that it leaves out come from
        `defaults`.
      additionalProperties: false
    BulkImportRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkImportRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkImportRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/import`.
      additionalProperties: false
    BulkImportOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/ImportResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkImportResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkImportOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkImportNumbersRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        texts:
          description: One number in each, such as `$1,000`, `500,50`, `20k` or `50%`.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              type: string
              maxLength: 100
          - type: 'null'
        decimal_mark:
          description: 'Settles numbers like `1.000`. Default: what the others show.'
          anyOf:
          - type: string
            enum:
            - .
            - ','
            title: decimal_mark
          - type: 'null'
      description: One request for `/import/numbers`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkImportNumbersRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkImportNumbersRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkImportNumbersRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/import/numbers`.
      additionalProperties: false
    BulkImportNumbersOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/NumbersResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkImportNumbersResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkImportNumbersOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkHoldemEquityRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        hands:
          description: For each player a hand such as `AhAs`, or a range such as `QQ+,AKs,76s:0.5`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              type: string
              maxLength: 60000
          - type: 'null'
        board:
          description: The board so far, such as `Jh7h2c`.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        dead:
          description: Cards that are out of the deck.
          anyOf:
          - type: string
            maxLength: 300
          - type: 'null'
        method:
          description: '`auto` is exact wherever that is affordable. Default: `"auto"`.'
          anyOf:
          - type: string
            enum:
            - auto
            - exact
            - monte-carlo
            title: method
            default: auto
          - type: 'null'
        samples:
          description: 'How many deals to draw, if any are. `auto` draws at least
            20,000. Default: `500000`.'
          anyOf:
          - type: integer
            minimum: 100
            maximum: 10000000
            default: 500000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      description: One request for `/holdem/equity`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkHoldemEquityRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkHoldemEquityRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkHoldemEquityRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/holdem/equity`.
      additionalProperties: false
    BulkHoldemEquityOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/HoldemEquityResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkHoldemEquityResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkHoldemEquityOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkHoldemOutsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        outs:
          description: How many cards complete the draw.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 47
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        street:
          description: The last street that was dealt.
          anyOf:
          - type: string
            enum:
            - flop
            - turn
            title: street
          - type: 'null'
      description: One request for `/holdem/outs`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkHoldemOutsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkHoldemOutsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkHoldemOutsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/holdem/outs`.
      additionalProperties: false
    BulkHoldemOutsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/OutsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkHoldemOutsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkHoldemOutsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPreflopSolveRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds. Only one may have over 100 big blinds.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        tree:
          description: 'The sizes and actions. Default: usual ones for the stacks.'
          anyOf:
          - $ref: '#/components/schemas/TreeOptions'
          - type: 'null'
        locks:
          description: Decisions to fix. The rest is solved around them.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 500
            items:
              $ref: '#/components/schemas/LineLock'
          - type: 'null'
        hands:
          description: 'Give each action hand by hand too, in about 25 KB a decision.
            Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        min_reach:
          description: 'Leave out of the reply the decisions that come less often.
            Default: `0.0001`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0001
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        line:
          description: A decision to give however rare it is, with those on the way
            to it. For those after it, `min_reach` counts from there.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 60
            items:
              type: string
              maxLength: 40
              pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
          - type: 'null'
      description: One request for `/preflop/solve`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkPreflopSolveRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPreflopSolveRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPreflopSolveRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/preflop/solve`.
      additionalProperties: false
    BulkPreflopSolveOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/PreflopResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPreflopSolveResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPreflopSolveOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPreflopJudgeRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        hand:
          description: Such as `AhKs` or `AKo`.
          anyOf:
          - type: string
            maxLength: 20
          - type: 'null'
        action:
          description: '`fold`, `check`, `call`, `all-in`, or `raise N` with the total.'
          anyOf:
          - type: string
            maxLength: 40
            pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
          - type: 'null'
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        line:
          description: 'Every action before the decision, in turn, folds included.
            Default: `[]`.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 60
            items:
              type: string
              maxLength: 40
              pattern: ^(?:fold|check|call|all-in|raise (?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))$
            default: []
          - type: 'null'
        all_in_or_fold:
          description: 'Whether the game allows no limp and no smaller raise. Default:
            `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
        hands:
          description: 'Give the whole decision too, hand by hand. Default: `false`.'
          anyOf:
          - type: boolean
            default: false
          - type: 'null'
      description: One request for `/preflop/judge`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkPreflopJudgeRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPreflopJudgeRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPreflopJudgeRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/preflop/judge`.
      additionalProperties: false
    BulkPreflopJudgeOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/VerdictResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPreflopJudgeResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPreflopJudgeOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPushFoldSolveRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: 'The chips from before posting, in order of action: the last
            two seats are the blinds.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        overcalls:
          description: 'Solve the real game, in which up to three go all in by choice,
            with side pots. False is the textbook game, in which the first call ends
            the hand. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        locks:
          description: Pushes, calls or overcalls to fix. The rest is solved around
            them.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 175
            items:
              $ref: '#/components/schemas/Lock'
          - type: 'null'
        hands:
          description: 'Give each range hand by hand too. At nine seats that is a
            megabyte. Default: `true`.'
          anyOf:
          - type: boolean
            default: true
          - type: 'null'
        look_ahead:
          description: 'With `prizes`, how many more hands are played by the same
            rules, before ICM is used. The service refuses a depth that would take
            over about 15 seconds. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      description: One request for `/push-fold/solve`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkPushFoldSolveRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPushFoldSolveRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPushFoldSolveRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/push-fold/solve`.
      additionalProperties: false
    BulkPushFoldSolveOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/PushFoldResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPushFoldSolveResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPushFoldSolveOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPushFoldChartRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        table_size:
          description: How many are dealt in.
          anyOf:
          - type: integer
            enum:
            - 2
            - 6
            - 9
            title: table_size
          - type: string
            pattern: ^0*(?:2|6|9)$
          - type: 'null'
        stack:
          description: 'Everyone''s big blinds: 1, 1.5, … 20.'
          anyOf:
          - type: number
            minimum: 1.0
            maximum: 20.0
            multipleOf: 0.5
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'In big blinds. Default: `0`.'
          anyOf:
          - type: integer
            enum:
            - 0
            - 1
            title: big_blind_ante
            default: 0
          - type: string
            pattern: ^0*(?:0|1)$
          - type: 'null'
      description: One request for `/push-fold/chart`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkPushFoldChartRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPushFoldChartRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPushFoldChartRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/push-fold/chart`.
      additionalProperties: false
    BulkPushFoldChartOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/PushFoldResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPushFoldChartResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPushFoldChartOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkPushFoldReshoveRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        opener:
          description: The index of the seat that raises, in order of action.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        hero:
          description: The index of a later seat, which reshoves or folds.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        small_blind:
          description: 'In chips. Default: half the big blind.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: 'In chips. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        ante:
          description: 'What each player antes. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id003
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind_ante:
          description: 'What the big blind antes for the table. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        envelopes:
          description: For mystery bounties, the envelopes that are left, in place
            of `bounties`. A knockout is worth their mean.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Envelope'
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0. With them, outcomes are valued by ICM.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        other_stacks:
          description: With `prizes`, the stacks at the other tables.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 99998
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bubble_factor:
          description: 'What a chip lost weighs against a chip won. Default: 1.'
          anyOf:
          - type: number
            minimum: 0.01
            maximum: 1000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounties:
          description: 'The whole bounty on each head, in the reply''s `unit`: for
            `stacks`, and then for `other_stacks`, of whose bounties only the total
            matters.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once: 0.5 in a usual
            progressive knockout. Default: `1.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        stacks:
          description: 'A real table: the chips from before posting, in order of action,
            ending with the blinds.'
          anyOf:
          - type: array
            minItems: 2
            maxItems: 10
            items:
              anyOf:
              - type: number
                minimum: 1.0e-06
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        table_size:
          description: Without `stacks`, how many are dealt in.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        stack:
          description: Without `stacks`, the effective stack in big blinds, from before
            posting.
          anyOf:
          - type: number
            minimum: 1.0
            maximum: 10000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        open_size:
          description: 'What the opener raises to, in chips with `stacks` and otherwise
            in big blinds. It is at least two big blinds. Default: 2.2 big blinds,
            or 2 heads-up.'
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        open_range:
          description: 'What the opener raises with. Default: its range at equilibrium.'
          anyOf:
          - type: string
            maxLength: 60000
          - type: 'null'
        bounty:
          description: 'Without `stacks`, what a knockout pays. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 10000.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        cover:
          description: 'Who can win `bounty`. With `equal`, both. Default: `"equal"`.'
          anyOf:
          - type: string
            enum:
            - equal
            - hero
            - opener
            title: cover
            default: equal
          - type: 'null'
      description: One request for `/push-fold/reshove`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkPushFoldReshoveRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkPushFoldReshoveRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkPushFoldReshoveRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/push-fold/reshove`.
      additionalProperties: false
    BulkPushFoldReshoveOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/ReshoveResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkPushFoldReshoveResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkPushFoldReshoveOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkHistoryReadRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        text:
          description: The text to read.
          anyOf:
          - maxLength: 134217728
            type: string
          - type: 'null'
      description: One request for `/history/read`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkHistoryReadRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkHistoryReadRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkHistoryReadRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/history/read`.
      additionalProperties: false
    BulkHistoryReadOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/HistoryResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkHistoryReadResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkHistoryReadOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkHistoryReviewRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        text:
          description: A history, or the bytes of one or of a zip archive.
          anyOf:
          - maxLength: 134217728
            type: string
          - type: 'null'
        prizes:
          description: 'The prizes from first place down. Default: a summary''s, or
            else chips.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: string
            pattern: ^ *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+) *(?:, *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)
              *)*$
          - type: 'null'
        players_left:
          description: If other tables were playing, all who were left at the first
            hand.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        total_chips:
          description: With that, all the chips in play.
          anyOf:
          - type: number
            minimum: 1.0e-06
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty:
          description: 'The whole bounty on every head, or 0 to leave them out. Default:
            as the history shows.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bounty_cash_share:
          description: 'The part of a bounty that is paid at once. Default: what the
            history''s format implies.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        unknown_bounties:
          description: 'Where bounties cannot be valued: give no verdict and ask,
            or judge without them. Default: `"ask"`.'
          anyOf:
          - type: string
            enum:
            - ask
            - leave_out
            title: unknown_bounties
            default: ask
          - type: 'null'
        hero:
          description: 'Whom to review. Default: who was dealt the cards.'
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        verdicts:
          description: 'With `later`, the decisions come at once in `pending`, for
            `/preflop/judge` to judge. Default: `"now"`.'
          anyOf:
          - type: string
            enum:
            - now
            - later
            title: verdicts
            default: now
          - type: 'null'
      description: One request for `/history/review`. Fields that it leaves out come
        from `defaults`.
      additionalProperties: false
    BulkHistoryReviewRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkHistoryReviewRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkHistoryReviewRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/history/review`.
      additionalProperties: false
    BulkHistoryReviewOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/ReviewResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkHistoryReviewResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkHistoryReviewOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBankrollRiskOfRuinRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bankroll:
          description: In big blinds.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/bankroll/risk-of-ruin`. Fields that it leaves
        out come from `defaults`.
      additionalProperties: false
    BulkBankrollRiskOfRuinRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBankrollRiskOfRuinRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBankrollRiskOfRuinRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bankroll/risk-of-ruin`.
      additionalProperties: false
    BulkBankrollRiskOfRuinOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/RiskOfRuinResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBankrollRiskOfRuinResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBankrollRiskOfRuinOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBankrollRequirementRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        game:
          description: What is played.
          anyOf:
          - type: string
            enum:
            - cash
            - tournament
            - sit-and-go
            title: game
          - type: 'null'
        risk:
          description: The risk of ruin to accept, as a fraction.
          anyOf:
          - type: number
            maximum: 1.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        buy_in:
          description: The part of an entry that goes to the prizes.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        fee:
          description: 'The part that goes to the house. Default: 0.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        entrants:
          description: How many enter.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        roi:
          description: The mean profit as a fraction of buy-in plus fee.
          anyOf:
          - type: number
            minimum: -1.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/bankroll/requirement`. Fields that it leaves
        out come from `defaults`.
      additionalProperties: false
    BulkBankrollRequirementRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBankrollRequirementRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBankrollRequirementRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bankroll/requirement`.
      additionalProperties: false
    BulkBankrollRequirementOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/RequirementResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBankrollRequirementResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBankrollRequirementOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBankrollVarianceRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        confidence:
          description: 'The chance that the range holds, as a fraction. Default: `0.95`.'
          anyOf:
          - type: number
            maximum: 0.999999
            exclusiveMinimum: 0
            default: 0.95
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/bankroll/variance`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkBankrollVarianceRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBankrollVarianceRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBankrollVarianceRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bankroll/variance`.
      additionalProperties: false
    BulkBankrollVarianceOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/VarianceResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBankrollVarianceResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBankrollVarianceOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBankrollDownswingsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        win_rate:
          description: Big blinds won per 100 hands.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        runs:
          description: 'How many players to simulate. Runs times blocks of 100 hands
            may be 1,000,000,000. Default: `30000`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 1000000
            default: 30000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        depths:
          description: 'Depths to give the chance of passing, in big blinds. Default:
            `[500,1000,2000,3000,5000,10000]`.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
            default:
            - 500
            - 1000
            - 2000
            - 3000
            - 5000
            - 10000
          - type: 'null'
        lengths:
          description: 'Lengths to give the chance of passing, in hands. Default:
            `[5000,10000,20000,50000,100000,200000]`.'
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
            default:
            - 5000
            - 10000
            - 20000
            - 50000
            - 100000
            - 200000
          - type: 'null'
      description: One request for `/bankroll/downswings`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkBankrollDownswingsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBankrollDownswingsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBankrollDownswingsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bankroll/downswings`.
      additionalProperties: false
    BulkBankrollDownswingsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/DownswingsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBankrollDownswingsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBankrollDownswingsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkBankrollTournamentVarianceRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        buy_in:
          description: The part of an entry that goes to the prizes.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        entrants:
          description: How many enter.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        prizes:
          description: The prizes from first place down, never rising, or their tiers.
            Missing places pay 0.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              anyOf:
              - type: number
                minimum: 0.0
                maximum: 1000000000000000.0
                not: *id002
              - type: string
                pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/PrizeTier'
          - type: 'null'
        roi:
          description: The mean profit as a fraction of buy-in plus fee.
          anyOf:
          - type: number
            minimum: -1.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        tournaments:
          description: How many each run plays.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        fee:
          description: 'The part that goes to the house. Default: 0.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        bankroll:
          description: The player's money at the start, for the risk of ruin.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        staking:
          description: A backer's part in every tournament.
          anyOf:
          - $ref: '#/components/schemas/StakingDeal'
          - type: 'null'
        runs:
          description: 'How many players to simulate. Runs times tournaments may be
            1,000,000,000. Default: `30000`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 1000000
            default: 30000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        seed:
          description: 'The same seed gives the same draws. Default: `0`.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            default: 0
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
      description: One request for `/bankroll/tournament-variance`. Fields that it
        leaves out come from `defaults`.
      additionalProperties: false
    BulkBankrollTournamentVarianceRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkBankrollTournamentVarianceRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkBankrollTournamentVarianceRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/bankroll/tournament-variance`.
      additionalProperties: false
    BulkBankrollTournamentVarianceOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/TournamentVarianceResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkBankrollTournamentVarianceResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkBankrollTournamentVarianceOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsPotOddsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        pot:
          description: The pot before the call, with the bet in it.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        call:
          description: What it costs to call.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        equity:
          description: Your share of the pot at showdown, as a fraction.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/calculators/pot-odds`. Fields that it leaves
        out come from `defaults`.
      additionalProperties: false
    BulkCalculatorsPotOddsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsPotOddsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsPotOddsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/pot-odds`.
      additionalProperties: false
    BulkCalculatorsPotOddsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/PotOddsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsPotOddsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsPotOddsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsTournamentResultsRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        results:
          description: The tournaments played.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 100000
            items:
              $ref: '#/components/schemas/TournamentResult'
          - type: 'null'
      description: One request for `/calculators/tournament-results`. Fields that
        it leaves out come from `defaults`.
      additionalProperties: false
    BulkCalculatorsTournamentResultsRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsTournamentResultsRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsTournamentResultsRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/tournament-results`.
      additionalProperties: false
    BulkCalculatorsTournamentResultsOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/TournamentResultsResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsTournamentResultsResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsTournamentResultsOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsWinRateRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        profit:
          description: The money won, or below 0 lost.
          anyOf:
          - type: number
            minimum: -1000000000000000.0
            maximum: 1000000000000000.0
          - type: string
            pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        big_blind:
          description: The big blind, in the same money.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        hands:
          description: How many hands.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        hours:
          description: The time played.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        std_dev:
          description: The standard deviation, in big blinds per 100 hands.
          anyOf:
          - type: number
            maximum: 1000000000000000.0
            exclusiveMinimum: 0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        confidence:
          description: 'The chance that the range holds, as a fraction. Default: `0.95`.'
          anyOf:
          - type: number
            maximum: 0.999999
            exclusiveMinimum: 0
            default: 0.95
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/calculators/win-rate`. Fields that it leaves
        out come from `defaults`.
      additionalProperties: false
    BulkCalculatorsWinRateRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsWinRateRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsWinRateRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/win-rate`.
      additionalProperties: false
    BulkCalculatorsWinRateOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/WinRateResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsWinRateResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsWinRateOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsRakeRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        pot:
          description: The pot before rake.
          anyOf:
          - type: number
            minimum: 1.0e-100
            maximum: 1000000000000000.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        rate:
          description: 'The rake as a fraction: 0.05 for 5%.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        cap:
          description: 'The most that is raked. Default: no cap.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        rakeback:
          description: 'The fraction of credited rake that is paid back. Default:
            `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        dealt_in:
          description: How many were dealt in.
          anyOf:
          - type: integer
            minimum: 2
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        contributors:
          description: How many put money in.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10
          - type: string
            pattern: ^[0-9]+$
          - type: 'null'
        contribution:
          description: How much of the pot was yours.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/calculators/rake`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkCalculatorsRakeRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsRakeRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsRakeRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/rake`.
      additionalProperties: false
    BulkCalculatorsRakeOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/RakeResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsRakeResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsRakeOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsStakingRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        buy_in:
          description: The whole entry, with its fee.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        share:
          description: The fraction sold.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        cash:
          description: What the tournament paid.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        markup:
          description: 'The price as a multiple of face value: 1.2 for 20% more. Default:
            `1.0`.'
          anyOf:
          - type: number
            minimum: 0.5
            maximum: 3.0
            default: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/calculators/staking`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkCalculatorsStakingRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsStakingRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsStakingRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/staking`.
      additionalProperties: false
    BulkCalculatorsStakingOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/StakingResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsStakingResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsStakingOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    BulkCalculatorsMakeupRow:
      type: object
      properties:
        id:
          description: Your own name for the row, which its outcome repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        profits:
          description: Each period's profit, or below 0 its loss.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 10000
            items:
              anyOf:
              - type: number
                minimum: -1000000000000000.0
                maximum: 1000000000000000.0
              - type: string
                pattern: ^-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        player_share:
          description: The player's fraction of the profit beyond makeup.
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
        makeup:
          description: 'The makeup at the start. Default: `0.0`.'
          anyOf:
          - type: number
            minimum: 0.0
            maximum: 1000000000000000.0
            not: *id002
            default: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          - type: 'null'
      description: One request for `/calculators/makeup`. Fields that it leaves out
        come from `defaults`.
      additionalProperties: false
    BulkCalculatorsMakeupRequest:
      type: object
      properties:
        requests:
          description: The requests.
          type: array
          minItems: 0
          maxItems: 1000000
          items:
            $ref: '#/components/schemas/BulkCalculatorsMakeupRow'
        defaults:
          description: The fields that every row shares, unless it has its own.
          anyOf:
          - $ref: '#/components/schemas/BulkCalculatorsMakeupRow'
          - type: 'null'
      required:
      - requests
      description: Many requests for `/calculators/makeup`.
      additionalProperties: false
    BulkCalculatorsMakeupOutcome:
      type: object
      properties:
        id:
          description: The row's id, if it had one.
          anyOf:
          - type: string
          - type: integer
        result:
          description: The reply to the row.
          $ref: '#/components/schemas/MakeupResponse'
        problem:
          description: Why the row failed.
          $ref: '#/components/schemas/RowProblem'
      additionalProperties: true
      description: 'What became of one row: a `result`, or a `problem`.'
    BulkCalculatorsMakeupResponse:
      type: object
      properties:
        succeeded:
          type: integer
          description: How many rows have a result.
        failed:
          type: integer
          description: How many rows have a problem.
        results:
          type: array
          description: The outcomes, in the rows' order.
          items:
            $ref: '#/components/schemas/BulkCalculatorsMakeupOutcome'
      required:
      - failed
      - results
      - succeeded
      additionalProperties: true
      description: An outcome for each row.
    Status:
      type: object
      properties:
        status:
          type: string
          description: '`ok` or `ready`.'
      required:
      - status
      additionalProperties: true
      description: A probe's answer.
    ErrorCode:
      type: string
      enum:
      - accuracy_check_failed
      - ambiguous_number
      - blank
      - body_cut_off
      - bounties_in_prizes
      - busy
      - cells_may_be_shifted
      - chip_total_differs
      - client_left
      - conflicting_fields
      - duplicate_card
      - duplicate_column
      - duplicate_id
      - duplicate_key
      - duplicate_name
      - duplicate_place
      - duplicate_seat
      - exponent_notation
      - field_in_query
      - illegal_action
      - internal_error
      - invalid_archive
      - invalid_csv
      - invalid_encoding
      - invalid_http
      - invalid_id
      - invalid_json
      - invalid_place
      - method_not_allowed
      - metrics_lost
      - mixed_decimal_marks
      - mixed_units
      - negative
      - no_chips
      - no_equilibrium
      - no_header
      - no_hero
      - no_legal_deal
      - no_such_decision
      - no_such_line
      - not_a_number
      - not_an_integer
      - not_found
      - not_positive
      - not_text
      - nothing_found
      - place_gap
      - pool_too_small
      - prizes_increase
      - rate_limited
      - required
      - stalled
      - title_or_player
      - too_deep
      - too_large
      - too_long
      - too_many_decimals
      - too_small
      - total_row
      - unauthorized
      - unknown_card
      - unknown_choice
      - unknown_field
      - unknown_id
      - unknown_range
      - unnamed_column
      - unreachable_roi
      - unreadable_line
      - unsupported_encoding
      - unsupported_media_type
      - wrong_count
      - wrong_kind
      - wrong_type
      description: The codes of this release. `/problems/` explains them.
    NoteCode:
      type: string
      enum:
      - all_in_from_forced_bets
      - all_in_without_hand
      - ambiguous_number
      - bounties_assumed
      - bounties_counted
      - bounties_left_out
      - bounty_missing
      - bounty_needed
      - bounty_share_needed
      - bubble_factor_undefined
      - chip_total_differs
      - column_ignored
      - exact_instead
      - extra_places_ignored
      - extra_prizes_ignored
      - fewer_samples
      - field_estimated
      - field_needed
      - kind_assumed
      - line_ignored
      - line_stands_out
      - names_assumed
      - narrow_lock
      - no_bankroll_is_enough
      - no_pay_jump
      - not_a_number
      - not_converged
      - not_given
      - nothing_to_call
      - odd_unit
      - offset_past_end
      - other_tables
      - outcomes_left_out
      - overcalls_matter
      - paid_places_adjusted
      - percentages
      - place_unknown
      - players_out
      - pool_differs
      - pool_share_undefined
      - pot_is_full
      - prizes_needed
      - probabilities_do_not_sum_to_one
      - probability_missing
      - probability_order_ends
      - ranks_unknown
      - record_note_unused
      - required_equity_undefined
      - roi_undefined
      - similar_names
      - single_amount
      - stack_unknown
      - stacks_are_deep
      - suits_averaged
      - text_ignored
      - third_player_all_in
      - ticket_value_assumed
      - too_deep_to_push
      - too_many_digits
      - too_many_notes
      - unit_applied
      - unround_amount
      - weight_overridden
      description: The codes of this release. `/problems/` explains them.
  responses:
    Unreadable:
      description: 'The body cannot be read: broken, cut off, too deep, or repeats
        a key.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Stalled:
      description: The request arrived too slowly.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is past the size limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    WrongMediaType:
      description: The body's media type or encoding is not accepted.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Invalid:
      description: The request breaks a rule. `errors` lists every fault.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /problems/invalid-input
            title: Invalid input
            status: 422
            detail: 1 value is invalid.
            errors:
            - pointer: '#/prizes/1'
              code: prizes_increase
              detail: 2nd place (120) pays more than 1st (100). List prizes from first
                place down.
    Busy:
      description: Too many heavy requests are running. Try again after `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    Failed:
      description: Any other failure.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
