#include "hosting/database.h"

#include "hosting/connection.h"
#include "hosting/tables.h"

namespace judge {

Database::Database(const Path& folder, Mode mode, const char* name) : event_(Path(name).stem()) {
  const Path file = (folder / name).lexically_normal();
  std::error_code ignored;
  if (mode != Mode::kCreate && (!is_file(file) || fs::is_empty(file, ignored))) {
    throw InputError(file,
                     "the " + event_ + "'s database is missing or empty; restore it from a backup");
  }
  while (connections_.size() < (mode == Mode::kOpen ? kConnections : 1))
    connections_.push_back(std::make_unique<Connection>(file, mode == Mode::kCreate));
  summarize_old_judgements(*this);
  if (mode == Mode::kSnapshot)
    look_up([](SQLite::Database& db) { db.exec("BEGIN; SELECT count(*) FROM teams"); });
}

Database::~Database() = default;

void Database::look_up(const Work& work) const {
  connections_[connections_.size() / 2]->read(work);
}

void Database::search(const Work& work) const {
  connections_.back()->read(work);
}

void Database::write(const Work& work) {
  connections_[0]->write(work);
}

void Database::copy_to(const Path& file) const {
  search([&](SQLite::Database& db) {
    try {
      db.backup(file.c_str(), SQLite::Database::Save);
    } catch (const SQLite::Exception& error) {
      throw SystemError("cannot copy the " + event_ + "'s database: " + error.what() +
                        "; check the space on the disk that the copy goes to");
    }
  });
}

}  // namespace judge
