#pragma once

#include <chrono>
#include <cstddef>

#include "base/units.h"

// The fixed limits that users may meet. docs/limits.md lists them.
namespace judge::limits {

// What a problem may ask for.
inline constexpr Duration kMinTime = std::chrono::milliseconds(1);
inline constexpr Duration kMaxTime = std::chrono::minutes(10);
inline constexpr std::uint64_t kMinMemory = kMiB;
inline constexpr std::uint64_t kMaxMemory = 16 * kGiB;
inline constexpr std::uint64_t kMaxOutput = 4 * kGiB;
inline constexpr double kMaxPoints = 1'000'000;
inline constexpr std::size_t kTests = 100'000;
inline constexpr std::size_t kProcesses = 16;  // copies of a submission in one conversation
inline constexpr std::size_t kIncludedTests = 1'000'000;  // counted once for each including group
inline constexpr int kPasses = 1000;
inline constexpr std::size_t kWorkFiles = 1000;
inline constexpr int kTestFolderDepth = 8;
inline constexpr std::size_t kFunctionArguments = 26;
inline constexpr int kListDepth = 8;
inline constexpr std::uint64_t kFunctionDataBytes = 16 * kMiB;  // of an input or an answer
inline constexpr std::uint64_t kPatternBytes = 64 * kKiB;
inline constexpr std::uint64_t kMatchedBytes = kMiB;  // of an output, against a pattern
inline constexpr std::size_t kConstants = 1000;
inline constexpr std::size_t kConstantNameBytes = 50;
inline constexpr std::size_t kConstantBytes = 200;

// Statements.
inline constexpr std::uint64_t kStatementBytes = 4 * kMiB;  // also with its macros expanded
inline constexpr std::uint64_t kPictureBytes = 16 * kMiB;   // of one statement, or its PDF
inline constexpr std::size_t kMacroUses = 100'000;
inline constexpr int kStatementDepth = 100;  // of macros, braces or elements
inline constexpr std::size_t kStatementTags = 20'000;
inline constexpr std::uint64_t kParsedHtmlBytes = 128 * kMiB;
inline constexpr std::chrono::seconds kHtmlTime{10};
inline constexpr std::size_t kShownSamples = 20;
inline constexpr std::size_t kTableColumns = 200;
inline constexpr std::size_t kPrintedSampleRows = 500;  // of one file, in a booklet

// Other judges' files.
inline constexpr std::size_t kSubtasks = 1000;                 // that a CMS, TPS or UOJ task lists
inline constexpr std::uint64_t kProblemSetBytes = 512 * kMiB;  // an FPS file

// BAPCtools' generators.yaml.
inline constexpr int kRepeatedTests = 1000;  // by one `count`
inline constexpr int kGeneratorTries = 1000;
inline constexpr std::uint64_t kRecipeBytes = 64 * kMiB;  // of commands and texts, as repeated
inline constexpr std::uint64_t kMadeTestBytes = kGiB;  // they must stay in the cache while in use

// Specs and language files.
inline constexpr std::uint64_t kYamlBytes = kMiB;
inline constexpr int kYamlDepth = 32;
inline constexpr std::size_t kYamlNodes = 100'000;
inline constexpr std::uint64_t kYamlExpandedBytes = 8 * kMiB;
inline constexpr std::uint64_t kXmlBytes = 16 * kMiB;
inline constexpr std::size_t kXmlNodes = 1'000'000;
inline constexpr std::uint64_t kLemonContestBytes = 64 * kMiB;
inline constexpr std::size_t kPolygonGroups = 1'000;

// Sources.
inline constexpr std::uint64_t kSourceBytes = 4 * kMiB;
inline constexpr std::uint64_t kSourceFolderBytes = 16 * kMiB;
inline constexpr std::size_t kSourceFiles = 500;
inline constexpr std::uint64_t kShownSourceBytes = 256 * kKiB;  // on a site
inline constexpr int kShownSourceLines = 3000;  // in a page that is written to a file

// Compilers.
inline constexpr Duration kCompileTime = std::chrono::seconds(30);
inline constexpr Duration kHeadStartTime = std::chrono::seconds(120);  // to precompile or warm up
inline constexpr std::uint64_t kCompileMemory = 2 * kGiB;
inline constexpr std::uint64_t kBinaryBytes = 256 * kMiB;
inline constexpr std::uint64_t kCompileFolderBytes = kGiB;

// Explaining a failure.
inline constexpr std::size_t kDetailedFailures = 5;
inline constexpr std::size_t kDiagnosedTests = 10;
inline constexpr std::size_t kRepairsTried = 12;
inline constexpr Duration kDiagnosisTime = std::chrono::seconds(3);  // for each rerun
inline constexpr Duration kRecursionDiagnosisTime = std::chrono::seconds(9);
inline constexpr std::uint64_t kDiagnosisStack = 512 * kMiB;
inline constexpr std::uint64_t kExaminedBytes = 256 * kKiB;  // of an output

// Checkers, interactors, validators and generators.
inline constexpr Duration kCheckerTime = std::chrono::seconds(10);
inline constexpr Duration kGeneratorTime = std::chrono::seconds(60);
inline constexpr std::uint64_t kToolMemory = 2 * kGiB;
inline constexpr std::uint64_t kGeneratedBytes = 2 * kGiB;

// Looking for a failing input.
inline constexpr Duration kStressTime = std::chrono::hours(24 * 7);
inline constexpr std::uint64_t kShrunkBytes = 4 * kMiB;

// Any jailed program.
inline constexpr std::uint64_t kWorkFolderBytes = 64 * kMiB;  // besides its input and output
inline constexpr std::size_t kWorkFolderFiles = 4096;
inline constexpr std::size_t kTasks = 256;
inline constexpr std::size_t kOpenFiles = 256;
inline constexpr std::size_t kLogBytes = 16 * kKiB;

// Archives.
inline constexpr std::size_t kZipEntries = 200'000;
inline constexpr std::uint64_t kZipBytes = 4 * kGiB;
inline constexpr std::size_t kZipPathBytes = 3000;  // Linux takes 4,096, with the folder before it

// The cache.
inline constexpr std::uint64_t kCacheBytes = 2 * kGiB;
inline constexpr std::size_t kCacheEntries = 4096;

inline constexpr int kJobs = 256;
inline constexpr int kTriesAtOnce = 3;  // of a job that the machine fails

// Workers.
inline constexpr std::size_t kWorkerTries = 3;            // of a job, before it is JE
inline constexpr std::chrono::seconds kLanguageWait{30};  // by `grade`, with all its workers idle
inline constexpr double kSpeedTolerance = 0.2;
inline constexpr std::size_t kWorkerNameCharacters = 64;
inline constexpr std::uint64_t kCredentialsBytes = 64 * kKiB;
inline constexpr std::uint64_t kCertificatesBytes = 4 * kMiB;
inline constexpr std::uint64_t kSentReportBytes = 256 * kMiB;
inline constexpr std::uint64_t kWorkerFreeBytes = 4 * kMiB;  // with less on a disk, it withdraws

// Lists that people make in a spreadsheet.
inline constexpr std::uint64_t kCsvBytes = 4 * kMiB;

// Classes.
inline constexpr std::size_t kStudents = 10'000;
inline constexpr std::size_t kOverrideRows = 100'000;  // of one file
inline constexpr std::size_t kListColumns = 16'384;    // as many as a spreadsheet has
inline constexpr std::size_t kStudentFiles = 1000;     // of source, for one student
inline constexpr std::size_t kInnerZipFiles = 20'000;  // with the zips inside it
inline constexpr std::uint64_t kInnerZipBytes = 256 * kMiB;
inline constexpr int kZipDepth = 5;
inline constexpr std::size_t kEarlierStudents = 10'000;      // of all earlier classes together
inline constexpr std::size_t kComparedTokens = 50'000;       // of one solution
inline constexpr std::size_t kKeptFingerprints = 4'000'000;  // of one problem; then a sample

// Contests.
inline constexpr std::size_t kTeams = 5000;
inline constexpr std::size_t kDivisions = 100;
inline constexpr std::size_t kJuryAccounts = 200;  // with those of the staff
inline constexpr std::size_t kContestProblems = 100;
inline constexpr std::size_t kProblemFiles = 500'000;
inline constexpr std::uint64_t kProblemBytes = 16 * kGiB;
inline constexpr std::size_t kNameCharacters = 100;
inline constexpr Duration kContestDuration = std::chrono::days(366);
inline constexpr std::size_t kSubmissionFiles = 100;
inline constexpr std::uint64_t kSubmissionBytes = 4 * kMiB;
inline constexpr std::size_t kWaitingSubmissions = 50;  // of one team
inline constexpr std::uint64_t kTrialInputBytes = kMiB;
inline constexpr std::uint64_t kShownBytes = 64 * kKiB;       // of a trial's output, or a sample
inline constexpr std::uint64_t kKeptOutputBytes = 64 * kKiB;  // of one report's whole outputs
inline constexpr std::size_t kClarificationCharacters = 8000;
inline constexpr std::size_t kReasonCharacters = 1000;
inline constexpr std::uint64_t kPrintBytes = 128 * kKiB;
inline constexpr std::size_t kPrintLines = 2000;
inline constexpr std::size_t kWaitingPrints = 5;  // of one team
inline constexpr std::size_t kRequestKeyBytes = 255;
inline constexpr std::size_t kPageItems = 1000;
inline constexpr std::size_t kJournalEvents = 30'000;  // a feed that falls further behind is closed
inline constexpr int kSessions = 100;                  // of one account
inline constexpr Duration kSessionAge = std::chrono::days(30);

inline constexpr std::size_t kShortestPassword = 8;  // that its owner chooses

// Courses.
inline constexpr std::size_t kAssignments = 500;
inline constexpr std::size_t kCourseProblems = 1000;
inline constexpr std::size_t kAssignmentProblems = 500;
inline constexpr std::size_t kCourseIdCharacters = 64;  // of an assignment or a problem
inline constexpr double kHeaviestWeight = 1000;
inline constexpr int kAttempts = 10'000;  // that a cap may allow
inline constexpr std::size_t kRubricItems = 100;
inline constexpr std::size_t kSubmissionComments = 500;
inline constexpr std::uint64_t kPackageBytes = 512 * kMiB;
inline constexpr std::uint64_t kPieceBytes = 4 * kMiB;  // in which a large file is sent
inline constexpr std::size_t kExerciseTests = 200;
inline constexpr std::size_t kEarlierVersions = 20;       // of one problem
inline constexpr std::uint64_t kImportBytes = 64 * kMiB;  // a platform's zip
inline constexpr std::uint64_t kImportedSourceBytes = 32 * kMiB;
inline constexpr std::size_t kKeptBackups = 3;
inline constexpr std::uint64_t kRoomForHandIns = 256 * kMiB;  // which a backup must leave free
inline constexpr std::int64_t kKeptReceipts = 20'000;

struct Rate {
  int burst;
  Duration interval;  // between any further ones
};

inline constexpr Rate kPostRate = {20, std::chrono::seconds(2)};
inline constexpr Rate kWrongPasswordsForName = {10, std::chrono::seconds(6)};
inline constexpr Rate kWrongPasswordsInAll = {100, std::chrono::seconds(1)};
// A lab may share one address. Once that has had all its wrong passwords, each account still has
// these there, so that neither the lab's typos nor one guesser keeps the rest out.
inline constexpr Rate kWrongPasswordsInReserve = {3, std::chrono::minutes(5)};

// The web server.
inline constexpr std::uint32_t kHeaderBytes = 16 * kKiB;
inline constexpr std::uint64_t kBodyBytes = 64 * kKiB;
inline constexpr std::uint64_t kUploadBytes = 8 * kMiB;
inline constexpr std::uint64_t kUploadingBytes = 64 * kMiB;
inline constexpr std::uint64_t kUploadingBytesFromAddress = 24 * kMiB;
inline constexpr std::uint64_t kLargeUploads = 2;  // at once, since each is held in memory
inline constexpr std::size_t kConnections = 10'000;
inline constexpr std::size_t kConnectionsFromAddress = 1000;
inline constexpr std::size_t kFewestConnections = 16;
inline constexpr std::size_t kRequestConnections = 500;  // or a quarter, which feeds cannot take
inline constexpr Duration kHeaderTime = std::chrono::seconds(10);
inline constexpr Duration kBodyTime = std::chrono::seconds(60);
inline constexpr Duration kWriteTime = std::chrono::seconds(30);

}  // namespace judge::limits
