interface CourseProblem {
  id: string; name: string; translations: Record<string, string>; test_data_count: number;
  time_limit: number; memory_limit: number; max_score: number; assignment_ids: string[];
  fault: string | null; warnings: string[];
}
interface ProblemLibrary {
  can_run: boolean; upload_bytes: number; languages: Language[];
  shipped: { id: string; name: string; test_data_count: number }[];
  removed: { id: string; version_id: string }[];
}
interface FunctionSignature { name: string; arguments: string[]; returns: string }
interface ExerciseTest {
  name: string; public: boolean; answer: string | null;
  input: string | { test: string } | { upload_id: string; file_name?: string };
  pattern?: string;
}
interface Exercise {
  title: string; statement: string; time_limit: number; memory_limit: number; points: number;
  compare: string; abs: number | null; rel: number | null; ignore_case: boolean;
  function: FunctionSignature | null; language: string; solution: string; tests: ExerciseTest[];
}
interface StoredTest {
  name: string; group: string; public: boolean; input_bytes: number | null;
  answer_bytes: number | null;
}
interface ProblemSource {
  version: string; format: string | null; can_solve: boolean; exercise: Exercise | null;
  groups: { name: string; public: boolean }[]; tests: StoredTest[];
  versions: { id: string; replaced: string }[];
}
interface AddedProblems {
  added: string[]; unchanged: string[]; failed: { id: string; message: string }[];
  warnings: string[];
}
interface ProblemChange { changed_answers: string[]; warnings: string[] }
interface OutdatedProblem { problem_id: string; submission_ids: string[] }
interface Rejudging {
  marks?: {
    assignment_id: string; student_id: string; name: string; before: number | null;
    after: number | null;
  }[];
}
