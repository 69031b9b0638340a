#include "workers/served_files.h"

#include "base/hash.h"
#include "task/sealer.h"

namespace judge {

std::shared_ptr<const ServedFiles::ServedTask> ServedFiles::bundle(const Task& task) {
  ServedTask served{{task.digest(), write_task(task), files_by_digest(task)}};
  served.offer = {task.digest(), task.judging().id, served.text.size() + total_size(served.files)};
  return std::make_shared<const ServedTask>(std::move(served));
}

std::shared_ptr<const ServedFiles::ServedJob> ServedFiles::bundle(
    Job job, std::shared_ptr<const ServedTask> task) {
  Bundle own{.text = write_job(job)};
  own.digest = Hasher().add(own.text).hex();
  if (const Contents* outputs = std::get_if<Contents>(&job.work)) {
    for (const auto& [name, output] : *outputs) own.files.emplace(output.digest(), output.open());
  }
  return std::make_shared<const ServedJob>(
      ServedJob{std::move(own), std::move(job), std::move(task)});
}

std::vector<TaskOffer> ServedFiles::offers() const {
  std::vector<TaskOffer> offers;
  offers.reserve(offered_.size());
  for (const auto& task : offered_) offers.push_back(task->offer);
  return offers;
}

std::shared_ptr<const ServedFiles::ServedTask> ServedFiles::offered(
    const std::string& digest) const {
  const auto found = std::ranges::find(offered_, digest, &ServedTask::digest);
  return found != offered_.end() ? *found : nullptr;
}

void ServedFiles::add(std::uint64_t ticket, std::shared_ptr<const ServedJob> job) {
  jobs_[ticket] = std::move(job);
}

std::shared_ptr<const ServedFiles::ServedJob> ServedFiles::job(std::uint64_t ticket) const {
  const auto found = jobs_.find(ticket);
  return found != jobs_.end() ? found->second : nullptr;
}

std::shared_ptr<const ServedFiles::Bundle> ServedFiles::holder_of(
    const talk::FileRequest& request) const {
  const std::shared_ptr<const ServedJob> out = job(request.ticket);
  for (const std::shared_ptr<const Bundle>& each :
       std::initializer_list<std::shared_ptr<const Bundle>>{offered(request.task), out,
                                                            out ? out->task : nullptr}) {
    if (each && (each->digest == request.digest || each->files.contains(request.digest)))
      return each;
  }
  return nullptr;
}

std::string piece_of(const ServedFiles::Bundle& bundle, const talk::FileRequest& request,
                     std::size_t bytes) {
  talk::Reply reply{.order = talk::Order::kGo};
  if (request.digest == bundle.digest) {
    const std::string_view text = bundle.text;
    reply.bytes = text.size();
    return talk::write(reply, text.substr(std::min(request.offset, reply.bytes), bytes));
  }
  const Blob& file = bundle.files.at(request.digest);
  reply.bytes = file.size();
  return talk::write(reply, file.slice(request.offset, bytes).text());
}

}  // namespace judge
