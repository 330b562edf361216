// Who is in which team, and making equal teams: at random, or as evenly as the players' ratings allow.

const MOST_TEAMS = 4;

/**
 * The teams that the server would make of the option `teams`, even if they are uneven or too many.
 * @param {number[]} seats @param {(number | null)[]} chosen  by seat @param {number} count
 */
export function teamsOf(seats, chosen, count) {
  const teams = Array.from({ length: MOST_TEAMS }, (_, team) =>
    seats.filter((seat) => chosen[seat] === team),
  );
  const lastEmpty = () => teams.findLastIndex((team) => !team.length);
  while (teams.length > count && lastEmpty() >= 0) teams.splice(lastEmpty(), 1);
  for (const seat of seats.filter((each) => typeof chosen[each] !== "number"))
    teams.reduce((smallest, team) => (team.length < smallest.length ? team : smallest)).push(seat);
  return teams.map((team) => team.sort((a, b) => a - b));
}

/** By seat, its team. @param {number[][]} teams */
export const asOption = (teams) =>
  Array.from({ length: Math.max(...teams.flat()) + 1 }, (_, seat) => {
    const team = teams.findIndex((members) => members.includes(seat));
    return team < 0 ? null : team;
  });

/** Every way to split the seats into teams of one size. Eight seats have at most 105. @param {number[]} seats @param {number} size @returns {number[][][]} */
function splits(seats, size) {
  if (!seats.length) return [[]];
  return groups(seats.slice(1), size - 1).flatMap((mates) => {
    const rest = seats.slice(1).filter((seat) => !mates.includes(seat));
    return splits(rest, size).map((others) => [[seats[0], ...mates], ...others]);
  });
}

/** @param {number[]} seats @param {number} size @returns {number[][]} */
const groups = (seats, size) =>
  size
    ? seats.flatMap((seat, index) => groups(seats.slice(index + 1), size - 1).map((rest) => [seat, ...rest]))
    : [[]];

/** @template T @param {T[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Never the teams as they are, so that each tap changes something. @param {number[][]} teams  equal or not @param {number} size */
export function randomTeams(teams, size) {
  /** @param {number[]} group */
  const exists = (group) =>
    teams.some((team) => group.every((seat) => team.includes(seat)) && team.length === size);
  return anyOf(splits(teams.flat(), size).filter((split) => !split.every(exists)));
}

/** One of the splits with the least gap between the strongest and the weakest team. @param {number[]} seats @param {number} size @param {(seat: number) => number} rating */
export function evenTeams(seats, size, rating) {
  const all = splits(seats, size);
  const gaps = all.map((split) => {
    const strengths = split.map((team) => team.reduce((sum, seat) => sum + Math.round(rating(seat)), 0));
    return Math.max(...strengths) - Math.min(...strengths);
  });
  return anyOf(all.filter((_, index) => gaps[index] === Math.min(...gaps)));
}
