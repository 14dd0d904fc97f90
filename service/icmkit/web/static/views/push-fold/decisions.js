// The seats of a table and their decisions, by the names that the page and its links use.
//
// A decision is {title, seat, against, caller}. A push has no `against`, and only an overcall has a
// `caller`. Once solved it has a `range`, and it may have a `lock`.

const LATE_POSITIONS = ["LJ", "HJ", "CO", "BTN", "SB", "BB"];

const upTo = (count) => [...Array(count).keys()];

// The service's names, which a lock and a reshove need before there is any reply.
export function positionsAt(size) {
  if (size < LATE_POSITIONS.length) return LATE_POSITIONS.slice(LATE_POSITIONS.length - size);
  const late = LATE_POSITIONS.slice(1 - size);
  return [...upTo(size - late.length).map((seat) => (seat ? `UTG+${seat}` : "UTG")), ...late];
}

export function possibleDecisions(size) {
  const names = positionsAt(size);
  const callsOf = (seat, against) => [
    { title: `${names[seat]} calls ${names[against]}`, seat, against },
    ...upTo(seat)
      .slice(against + 1)
      .map((caller) => ({
        title: `${names[seat]} overcalls ${names[against]} and ${names[caller]}`,
        seat,
        against,
        caller,
      })),
  ];
  return upTo(size).flatMap((seat) => [
    ...(seat < size - 1 ? [{ title: `${names[seat]} pushes`, seat }] : []),
    ...upTo(seat).flatMap((against) => callsOf(seat, against)),
  ]);
}

export function findDecision(candidates, against, caller) {
  return candidates.find((each) => each.against === against && each.caller === caller);
}

// Those that the reply has a range for.
export function solvedDecisions(seats, locks = []) {
  const rangeOf = ({ seat, against, caller }) => {
    const { push, calls, overcalls = [] } = seats[seat];
    return against === undefined ? push : findDecision([...calls, ...overcalls], against, caller);
  };
  return possibleDecisions(seats.length)
    .map((decision) => ({
      ...decision,
      range: rangeOf(decision),
      lock: locks.find(({ title }) => title === decision.title),
    }))
    .filter(({ range }) => range);
}

export function reshoveDecisions(reply, body) {
  const [opener, hero] = [body.opener, body.hero].map((seat) => positionsAt(body.table_size)[seat]);
  return [
    { title: `${hero} reshoves over ${opener}`, range: reply.reshove },
    { title: `${opener} calls the reshove`, range: reply.call },
    { title: `${opener} raises`, range: reply.open },
  ];
}
