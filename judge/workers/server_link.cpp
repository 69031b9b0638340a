#include "workers/server_link.h"

#include <thread>

#include "base/hash.h"
#include "base/interrupt.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr auto kPieceTime = 10s;  // A whole lab may be fetching through one slow link.

talk::Reply reply_in(const std::string& message) {
  return talk::read<talk::Reply>(message).value_or(talk::Reply());
}

template <typename Bytes>
Bytes verified(Bytes bytes, const std::string& digest) {
  if (Hasher().add(bytes).hex() != digest)
    throw SystemError("a file arrived damaged; check this machine's memory and disk");
  return bytes;
}

}  // namespace

// The server is given a while to come back to a broker that has restarted. By the end of the longer
// wait it has given the job to another.
std::string ServerLink::persist(const std::function<std::string()>& ask) const {
  const SteadyTime start = std::chrono::steady_clock::now();
  for (SteadyTime last_outage = start;; std::this_thread::sleep_for(100ms)) {
    try {
      return ask();
    } catch (const NobodyListens&) {
      if (std::chrono::steady_clock::now() - last_outage > kBeatInterval) break;
    } catch (const BrokerDown&) {
      last_outage = std::chrono::steady_clock::now();
      if (last_outage - start > kRedeliveryTime + kBeatInterval) break;
    }
    throw_if_interrupted();
  }
  throw Abandoned("its server does not answer");
}

std::pair<talk::Reply, std::string> ServerLink::take(const talk::Taking& taking) try {
  const std::string message =
      broker_.request(talk::subject_of(server_, talk::Desk::kTaking), talk::write(taking));
  return {reply_in(message), std::string(talk::bytes_of(message))};
} catch (const BrokerDown&) {
  return {};
}

void ServerLink::fetch(talk::FileRequest request,
                       const std::function<void(std::string_view)>& add) {
  const std::string subject = talk::subject_of(server_, talk::Desk::kFiles);
  while (true) {
    throw_if_interrupted();
    if (ticket_ == 0 && is_asked_to_finish()) throw Abandoned("no job will need it");
    const std::string message =
        persist([&] { return broker_.request(subject, talk::write(request), kPieceTime); });
    const talk::Reply reply = reply_in(message);
    if (reply.order != talk::Order::kGo) throw Abandoned("its server no longer wants it");
    const std::string_view piece = talk::bytes_of(message);
    add(piece);
    request.offset += piece.size();
    if (request.offset >= reply.bytes || piece.empty()) return;
  }
}

Blob ServerLink::fetch_file(const std::string& task, const std::string& digest, Spool& spool) {
  fetch({task, ticket_, digest}, [&](std::string_view piece) { spool.write(piece); });
  return verified(spool.take(), digest);
}

std::string ServerLink::fetch_job(const talk::Reply& handout, std::string start) {
  if (start.size() < handout.bytes)
    fetch({"", ticket_, handout.job, start.size()},
          [&](std::string_view piece) { start += piece; });
  return verified(std::move(start), handout.job);
}

talk::Order ServerLink::send_back(talk::Return head, std::string_view report) {
  const std::string subject = talk::subject_of(server_, talk::Desk::kReturning);
  head.ticket = ticket_;
  head.bytes = report.size();
  while (true) {
    std::string_view piece;
    const talk::Reply reply = reply_in(persist([&] {
      piece = report.substr(head.offset, broker_.piece_bytes());
      return broker_.request(subject, talk::write(head, piece));
    }));
    head.offset += piece.size();
    if (reply.order != talk::Order::kGo || head.offset == head.bytes) return reply.order;
  }
}

}  // namespace judge
