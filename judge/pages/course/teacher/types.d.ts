// The replies that only the teacher's pages use. docs/course-api.md describes them.

interface ServerNote { key: string; text: string; translations?: Record<string, string> }
interface ClassListProblem extends Problem { max_score: number; fault: string | null }
interface MovedMark { student_id: string; name: string; before: number | null; after: number | null }

interface PasswordSlip extends Login { name: string }
interface RosterProfile { name: string; section: string | null; email: string | null }
interface RosterEntry { id: string; name: string; before?: RosterProfile; after?: RosterProfile }
interface RosterChanges extends Record<'added' | 'changed' | 'restored' | 'dropped', RosterEntry[]> {
  unchanged: number; warnings: string[]; slips: PasswordSlip[];
}

interface GradebookRow {
  id: string; name: string; section: string; total: number | null;
  marks: Record<string, number | null>; solved: Record<string, string[]>;
  missing: string[]; pending: string[]; late: string[]; unreleased: string[];
}
interface TermGradebook {
  max_total: number; students: GradebookRow[];
  assignments: { id: string; title: string; due: string; max_mark: number; released: boolean }[];
}
interface ExportList {
  warnings: ServerNote[];
  files: {
    kind: 'grades' | 'moodle' | 'canvas' | 'blackboard' | 'history' | 'sources' | 'dropped';
    name: string; href: string | null; notes: ServerNote[];
  }[];
}

interface LeftOutFile { path: string; reason: ServerNote; routine: boolean; code: boolean }
interface ImportedWork {
  problem_id: string; files: string[]; status: 'new' | 'known' | 'refused';
  reason: ServerNote | null; late_s: number; said_late: boolean; attempts: number;
}
interface ImportedStudent {
  id: string; name: string; labels: string[]; undecided: string[]; work: ImportedWork[];
  ignored: LeftOutFile[];
}
interface ImportReply {
  imported: boolean; has_times: boolean; students: ImportedStudent[]; stray: LeftOutFile[];
  counts: Record<'new' | 'known' | 'refused' | 'undecided' | 'unmatched' | 'absent', number>;
  unmatched: { label: string; reason: ServerNote; files: string[] }[];
  absent: { id: string; name: string }[]; warnings: ServerNote[];
}
interface ImportChoices {
  owners: Record<string, string | null>; problems: Record<string, string>;
  times: Record<string, string>;
}
