// Adds a course's words to those that it shares with a contest.

import * as authoring from '../text/course-authoring.js';
import * as marking from '../text/course-marking.js';
import * as student from '../text/course-student.js';
import * as teacher from '../text/course-teacher.js';
import * as course from '../text/course.js';
import { addWords } from '../text/language.js';
import { addRefusals } from '../text/refusals.js';

/**
 * @typedef {keyof typeof course.en | keyof typeof teacher.en | keyof typeof marking.en
 *   | keyof typeof authoring.en | keyof typeof student.en} CourseTextKey
 */

for (const area of [authoring, marking, teacher, student, course]) {
  addWords(area);
  // Shared words that speak of a jury or a team.
  if ('reworded' in area) addWords(/** @type {{en: {}, zh: {}}} */ (area.reworded));
  addRefusals(area.refusals);
}
