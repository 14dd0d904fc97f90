info:
  description: 'Poker tournament maths, built around an exact Independent Chip Model.


    - Shares and probabilities are fractions of 1. Players count from 0, and places
    from 1.

    - An amount is a JSON number or a plain decimal string, within the same limits.

    - Unknown request fields are refused. Replies may gain fields.

    - An undefined value is null, with an entry in `notes`. The same request gives
    the same bytes.

    - Every failure is an RFC 9457 problem document that lists each fault with its
    remedy.

    - A JSON body may be up to 33,554,432 bytes, and nested up to 32 levels deep.

    '
  license:
    name: MIT
    identifier: MIT
  title: icmkit
  version: 0.1.0
servers:
- url: /
security: []
tags:
- name: icm
  description: 'The Independent Chip Model: from stacks and prizes to prize equity.'
- name: batch
  description: Many snapshots at once.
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
                  the larger baseline stack finishes higher and equal ones split;
                  an event's own rules may differ.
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
            example: '{"id":"a","stacks":[3,1],"prizes":[70,30]}

              '
          text/csv:
            schema:
              type: string
              description: Columns `id`, `stack_1`… and `prize_1`…, up to 20,000.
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
              example: '{"id":"a","equities":[60.0,40.0]}

                {"summary":{"succeeded":1,"failed":0}}

                '
            text/csv:
              schema:
                type: string
                description: Columns `id`, `equity_1`…, `notes` and `error`.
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
                description: Columns `id`, `equity_1`…, `notes` and `error`.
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
      - name: prizes
        in: query
        description: For NDJSON and CSV. The prizes for every row that has none of
          its own, from first place down. For example, `50,30,20`.
        schema:
          type: string
          pattern: ^ *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+) *(?:, *(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)
            *)*$
      - name: rules
        in: query
        description: For NDJSON and CSV. `tournament` takes any field. `worksheet`
          takes exactly three stacks and three prizes, up to 1,000,000, with at most
          two decimals and no exponent.
        schema:
          type: string
          enum:
          - tournament
          - worksheet
      - name: decimal_mark
        in: query
        description: 'For NDJSON and CSV. A CSV file''s decimal mark. Default: what
          its numbers show.'
        schema:
          type: string
          enum:
          - .
          - ','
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
          type: string
          description: What kind of fault it is, for programs. Later releases may
            add codes.
        detail:
          type: string
          description: What is wrong and how to mend it, for people.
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
          description: The kind of problem, such as `/problems/invalid-input`.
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
    EquityRequest:
      type: object
      properties:
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 2
          maxItems: 100000
        prizes:
          description: The prizes from first place down, never rising. Missing places
            pay 0.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-100
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 1
          maxItems: 100000
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          minItems: 2
          maxItems: 100000
          uniqueItems: true
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent.'
          type: string
          enum:
          - tournament
          - worksheet
          default: tournament
        places:
          description: 'How many places, from first, to break down. Default: all for
            up to 10 players, else none. Players times places may be at most 1,000,000.'
          type: integer
          minimum: 0
          maximum: 100000
        record:
          description: Whether to add `record`, a study note to paste.
          type: boolean
          default: false
        record_note:
          description: A line of your own for the record.
          type: string
          maxLength: 1000
      required:
      - prizes
      - stacks
      description: One snapshot to value.
      additionalProperties: false
    Note:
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
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 2
          maxItems: 10
        prizes:
          description: The prizes from first place down, never rising. Missing places
            pay 0. Adds `payouts` to each order.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-100
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 1
          maxItems: 100000
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          minItems: 2
          maxItems: 100000
          uniqueItems: true
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent.'
          type: string
          enum:
          - tournament
          - worksheet
          default: tournament
        sort:
          description: '`seat` lists orders as a dictionary would. `probability` lists
            the likeliest first, and reaches the first 5,040.'
          type: string
          enum:
          - seat
          - probability
          default: seat
        limit:
          description: The most orders to list.
          type: integer
          minimum: 1
          maximum: 5040
          default: 720
        offset:
          description: How many orders to skip.
          type: integer
          minimum: 0
          maximum: 3628800
          default: 0
      required:
      - stacks
      description: A table, and which page of its finishing orders to list.
      additionalProperties: false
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
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 2
          maxItems: 100000
        label:
          description: 'What to call it. Default: Snapshot 1, Snapshot 2, …'
          type: string
          maxLength: 200
        probability:
          description: Its chance, from 0 to 1.
          anyOf:
          - type: number
            maximum: 1.0
            minimum: 0.0
          - type: string
            pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
      required:
      - stacks
      description: One other distribution of the chips.
      additionalProperties: false
    CompareRequest:
      type: object
      properties:
        prizes:
          description: The prizes from first place down, never rising. Missing places
            pay 0.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-100
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 1
          maxItems: 100000
        baseline:
          description: Each player's chips before the change.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 2
          maxItems: 100000
        snapshots:
          description: Other distributions of the chips among the same players. Snapshots
            times players may be at most 500,000.
          type: array
          items:
            $ref: '#/components/schemas/Snapshot'
          minItems: 1
          maxItems: 10000
        names:
          description: 'A distinct name for each player. Default: A, B, … Z, AA.'
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          minItems: 2
          maxItems: 100000
          uniqueItems: true
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent.'
          type: string
          enum:
          - tournament
          - worksheet
          default: tournament
      required:
      - baseline
      - prizes
      - snapshots
      description: A baseline, and snapshots to set against it.
      additionalProperties: false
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
        id:
          description: Your own name for the row, which its result repeats.
          anyOf:
          - type: string
            maxLength: 500
          - type: integer
            minimum: -9223372036854775807
            maximum: 9223372036854775807
          - type: 'null'
        stacks:
          description: Each player's chips, as numbers or plain decimal strings.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 1.0e-06
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 2
          maxItems: 100000
        prizes:
          description: 'The prizes from first place down, never rising. Missing places
            pay 0. Default: the batch''s shared prizes.'
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-100
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 1
          maxItems: 100000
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
          items:
            $ref: '#/components/schemas/BatchSnapshot'
          minItems: 0
          maxItems: 1000000
        prizes:
          description: The prizes for every row that has none of its own, from first
            place down.
          type: array
          items:
            anyOf:
            - type: number
              maximum: 1000000000000000.0
              minimum: 0
              not:
                exclusiveMinimum: 0
                exclusiveMaximum: 1.0e-100
            - type: string
              pattern: ^(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)$
          minItems: 1
          maxItems: 100000
        rules:
          description: '`tournament` takes any field. `worksheet` takes exactly three
            stacks and three prizes, up to 1,000,000, with at most two decimals and
            no exponent.'
          type: string
          enum:
          - tournament
          - worksheet
          default: tournament
      required:
      - snapshots
      description: Many snapshots to value.
      additionalProperties: false
    RowProblem:
      type: object
      properties:
        type:
          type: string
          description: The kind of problem, such as `/problems/invalid-input`.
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
