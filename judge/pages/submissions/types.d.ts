interface Sample {
  name: string; input: string; answer: string | null; transcript?: string; cut: boolean;
}
interface Attachment { name: string; bytes: number; href: string }
interface Downloads {
  kind: 'samples' | 'inputs' | 'headers' | 'attachments'; zip: string; files: Attachment[];
}
interface Statement {
  lang: string; html: string; interactive: boolean; input_file: string | null;
  output_file: string | null; samples: Sample[]; pdf: string | null; attachments: Attachment[];
  downloads: Downloads[]; called: boolean; interactor_in_trials: boolean;
}

interface Submission { files: unknown[] }
interface Compilation { ok: boolean; log: string }
interface Source { name: string; text: string; cut: boolean }
interface Passage {
  first_line: number; line_count: number; bytes: number; lacks_last_break: boolean;
  lines: { text: string; bytes_before: number; bytes_after: number }[];
  marked_line: number | null; marked_column: number | null;
}
interface EarlierRow {
  line: number | null; expected: string | null; output: string | null; differs: boolean;
}
interface Evidence {
  basis: 'earlier' | 'answer' | 'checker' | 'pattern' | 'interactor' | 'pass' | 'function';
  expected: Passage | null; output: Passage | null; output_file: string | null; rows?: EarlierRow[];
}
type TestPart = 'input' | 'answer' | 'output';
interface TestResult {
  name: string; public: boolean; verdict: Verdict; cpu_ms?: number | null;
  memory_kib?: number | null; message?: string;
  input?: string; expected?: string | null; output?: string | null; errors?: string;
  input_cut?: boolean; errors_cut?: boolean; evidence?: Evidence; conversation?: string;
  secret_data: boolean; downloads: TestPart[]; changed: boolean | null;
}
interface GroupResult { name: string; verdict: Verdict; score: number; max_score: number }
interface PastJudgement {
  id: string; verdict: Verdict; score: number; end_time: string; current: boolean;
  rejudging_id: string | null; overridden_by: string | null; reason: string | null;
  worker: string | null;
}
interface Details {
  id: string; status: JobStatus; withheld: boolean; verdict: Verdict | null; score: number | null;
  max_score: number; compile: Compilation | null; sources: Source[]; groups: GroupResult[];
  tests: TestResult[]; secret_tests: boolean; kept_output_bytes: number;
  hints: {
    message: string; translations: Record<string, string>; line: number | null;
    file: string | null; test: string | null;
  }[];
  override?: { reason: string; verdict: Verdict; score: number | null };
  hints_pending?: boolean;
  fault?: string; outdated?: boolean; worker?: string | null; history?: PastJudgement[];
}
