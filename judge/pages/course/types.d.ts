// The parts of a course's replies that the pages use. docs/course-api.md describes them.

interface CourseFacts { name: string; timezone: string; languages: Language[]; account?: Member }

interface RubricItem { id: string; title: string; points: number }
interface AssignedProblem extends Problem { weight: number; max_score: number; max_mark: number }
interface Assignment {
  id: string; title: string; description: string; description_html: string;
  opens: string | null; due: string | null; closes: string | null; late_penalty: string | null;
  late_rule: { amount: number; percent: boolean; period_s: number } | null;
  counts: 'best' | 'last'; attempts: number | null; hide_results: boolean; rubric: RubricItem[];
  released: boolean; share_marks: boolean; share_code: boolean; problems: AssignedProblem[];
  practice: boolean; max_mark: number; rubric_points: number; work?: Work; warnings?: string[];
}

interface ProblemWork {
  problem_id: string; attempts: number; counted_id: string | null; verdict: Verdict | null;
  score: number | null; mark: number | null; late_s: number; solved: boolean | null;
}
interface Work {
  student_id: string; due: string | null; closes: string | null; attempts: number | null;
  extension: { due: string | null; attempts: number } | null; started: boolean; withheld: boolean;
  pending: boolean; earned: number | null; automatic: number | null; mark: number | null;
  problems: ProblemWork[];
}
interface Marking {
  rubric: Record<string, number>; adjustment: string | null; feedback: string;
  version?: number; done?: boolean; marker?: string | null; time?: string | null;
}
interface MarkChange {
  time: string; cause: 'attempt' | 'rejudge' | 'ignored' | 'marking' | 'extension' | 'assignment';
  by: string | null; submission_id: string | null; before: number | null; after: number | null;
}
interface FullWork extends Work {
  name: string; submissions: Attempt[]; marking?: Marking | null; history?: MarkChange[];
}

interface Attempt {
  id: string; assignment_id: string | null; problem_id: string; language_id: string;
  student_id: string | null; name: string; time: string; late_s: number; ignored: boolean;
  judged: boolean; withheld: boolean; verdict: Verdict | null; score: number | null;
  max_score: number | null; samples: 'passed' | 'failed' | null; comments?: number;
}
interface LineComment {
  id: string; submission_id: string; file: string; line: number; text: string; version: number;
  author?: string | null; time: string;
}
interface QuestionThread {
  assignment_id: string; student_id: string; name: string; open: boolean;
  messages: { id: string; from: string; text: string; time: string }[];
}
interface Student {
  id: string; name: string; section: string | null; email: string | null; dropped: boolean;
  account_id: string; team_id: string;
}
