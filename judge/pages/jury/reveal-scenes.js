// Turns the server's steps into what the audience sees at each press of a key.

// Each of these places gets its moment, even if its team has nothing hidden.
const HONOURED_PLACES = 10;

/**
 * @typedef {object} Scene
 * @property {number} uncovered how many steps have been taken
 * @property {string} teamId the team in the spotlight
 * @property {string} [problemId] the result that is about to be uncovered, or just was
 */

/**
 * @param {RevealRow[]} rows
 * @param {RevealStep} step
 */
function takeStep(rows, { team_id: teamId, position, row }) {
  rows.splice(rows.findIndex((each) => each.team_id === teamId), 1);
  rows.splice(position, 0, row);
}

/**
 * @param {Reveal} reveal
 * @returns {Scene[]}
 */
export function planScenes({ rows: frozenRows, steps }) {
  const rows = [...frozenRows];
  /** @type {Scene[]} */
  const scenes = [];
  let unhonoured = Math.min(rows.length, HONOURED_PLACES);

  /** @type {(place: number, uncovered: number) => void} */
  function honourBelow(place, uncovered) {
    while (unhonoured > place + 1) {
      const teamId = rows[--unhonoured].team_id;
      if (scenes.at(-1)?.teamId !== teamId) scenes.push({ uncovered, teamId });
    }
  }

  steps.forEach((step, uncovered) => {
    const { team_id: teamId, problem_id: problemId } = step;
    honourBelow(rows.findIndex((row) => row.team_id === teamId), uncovered);
    scenes.push({ uncovered, teamId, problemId }, { uncovered: uncovered + 1, teamId, problemId });
    takeStep(rows, step);
  });
  honourBelow(-1, steps.length);
  return scenes;
}

/**
 * @param {Reveal} reveal
 * @param {number} uncovered
 * @returns {RevealRow[]} the standings after that many steps
 */
export function standingsAfter({ rows: frozenRows, steps }, uncovered) {
  const rows = [...frozenRows];
  for (const step of steps.slice(0, uncovered)) takeStep(rows, step);
  let rank = 1;
  return rows.map((row, index) => {
    if (row.tie !== rows[index - 1]?.tie) rank = index + 1;
    return { ...row, rank };
  });
}
