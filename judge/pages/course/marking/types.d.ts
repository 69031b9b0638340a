interface Marking { counted_ids?: Record<string, string> }
interface ClassRow extends Work { name: string; section: string | null; marking: Marking }
interface MarkedWork extends FullWork { marking: Marking; history: MarkChange[] }

/** A marking as its form holds it: adjustment, feedback, done, and rubric/ID for each item. */
type MarkFields = Record<string, string>;
interface CommentDraft {
  submission_id: string; file: string; line: number; text: string;
  /** The comment that is being edited, as it was read. */
  edited?: LineComment;
  failure?: string;
}
interface WorkDraft {
  assignment_id: string; student_id: string; name: string;
  marking: { base: Marking; mine: MarkFields } | null; comments: CommentDraft[];
}

interface WorkOwner { submission_id: string; student_id: string; name: string }
interface CommonFailure {
  name: string; public: boolean; failed: number; ran: number;
  verdicts: Partial<Record<Verdict, number>>; examples: WorkOwner[];
}
interface CommonHint {
  key: string; students: number; message: string; translations: Record<string, string>;
  examples: WorkOwner[];
}
interface ProblemInsights {
  problem_id: string; started: number; judged: number; solved: number; hints_pending: number;
  mean_score: number | null; max_score: number; verdicts: Partial<Record<Verdict, number>>;
  failed_tests: number; hint_kinds: number; tests: CommonFailure[]; hints: CommonHint[];
}
interface Insights {
  students: number; problems: ProblemInsights[];
  not_started: Pick<Student, 'id' | 'name' | 'section' | 'email'>[];
}
interface SimilarPair {
  problem_id: string; a: WorkOwner; b: WorkOwner; similarity: number; flagged: boolean;
  cluster: number | null;
}
interface SimilarWork {
  compared: Record<string, number>; flagged: number; pairs: SimilarPair[]; closest: SimilarPair[];
  clusters: { problem_id: string; similarity: number; members: WorkOwner[] }[];
}
interface SimilarSide extends WorkOwner {
  language_id: string; time: string; files: (Source & { shared_lines: number[] })[];
}
