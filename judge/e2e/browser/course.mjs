// A course's folder and its server.

import { csvList, Hosted } from './hosted.mjs';
import { atVenue } from './venue.mjs';

export const [ANN, LEI, CY] = ['007', '20260002', '20260003'];
const STUDENTS = [
  { id: ANN, name: 'Ann Lee' }, { id: LEI, name: '李雷' }, { id: CY, name: 'Cy O\'Neil' },
];

/** The time that many hours from now. */
export const hence = (hours) =>
  new Date(Date.now() + hours * 3_600_000).toISOString().replace(/\.\d+/, '');

class Course extends Hosted {
  constructor() {
    super('course', 'cs1', '/api/course');
  }

  /** Each of `assignments` has its `problems`, and any other options of `course assign`. */
  init({ students = STUDENTS, assignments = {}, options = [], fixtures = {} }) {
    this.write('class.csv', csvList(students));
    this.run('init', '--roster', 'class.csv', '--language', 'c,python3', ...options);
    for (const [id, { problems, ...settings }] of Object.entries(assignments)) {
      this.run('assign', id,
        ...problems.flatMap((each) => ['--problem', this.writeProblem(each, fixtures[each])]),
        ...Object.entries(settings).flatMap(([option, value]) => [`--${option}`, value]));
    }
  }

  change = (assignment, settings) =>
    this.call('teacher', 'PATCH', `assignments/${assignment}`, settings);

  addAssistant = (username) => this.call('teacher', 'POST', 'accounts', { username });

  /** Gives the submission's id, once it is judged. */
  handIn = (username, assignment, problem, source, name) =>
    this.judged(username, 'teacher', { assignment_id: assignment, problem }, source, name);
}

export function atCourse(test, setUp, story) {
  const course = new Course();
  return atVenue(course, test, setUp, (tools) => story({ course, ...tools }));
}
