#include "classroom/similarity.h"

#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace judge {
namespace {

constexpr double kWorthALook = 0.4;
constexpr std::size_t kFewestShared = 8;  // or short solutions would all be alike
constexpr std::size_t kLargestCircle = 40;
constexpr std::size_t kPairsOfOne = 5;

using Holders = std::unordered_map<std::uint32_t, std::vector<std::uint32_t>>;

Holders find_holders(const std::vector<Hashes>& solutions) {
  Holders holders;
  for (std::uint32_t i = 0; i < solutions.size(); ++i) {
    for (const std::uint32_t hash : solutions[i]) holders[hash].push_back(i);
  }
  return holders;
}

class Comparer {
 public:
  Comparer(const std::vector<Hashes>& solutions, const Holders& holders)
      : solutions_(solutions), holders_(holders) {}

  // What the two share, out of the mean of what they have, with more weight on the shorter one so
  // that padding a copy hides little.
  double similarity(std::size_t first, std::size_t second) const {
    Hashes shared;
    std::set_intersection(solutions_[first].begin(), solutions_[first].end(),
                          solutions_[second].begin(), solutions_[second].end(),
                          std::back_inserter(shared));
    if (shared.size() < kFewestShared) return 0;
    const auto [less, more] = std::minmax({weight(solutions_[first]), weight(solutions_[second])});
    return std::min(1.0, weight(shared) / (0.75 * less + 0.25 * more));
  }

  // Those that share the most with it. Of a hash that many have, only its neighbours in the list
  // count.
  std::vector<std::uint32_t> nearest(std::uint32_t solution) const {
    std::map<std::uint32_t, int> shared;
    for (const std::uint32_t hash : solutions_[solution]) {
      const std::vector<std::uint32_t>& circle = holders_.at(hash);
      const std::size_t own =
          std::lower_bound(circle.begin(), circle.end(), solution) - circle.begin();
      const std::size_t reach = circle.size() <= kLargestCircle ? circle.size() : 1;
      for (std::size_t i = own - std::min(own, reach); i < circle.size() && i <= own + reach; ++i)
        ++shared[circle[i]];
    }
    shared.erase(solution);
    std::vector<std::uint32_t> others;
    others.reserve(shared.size());
    for (const auto& [other, count] : shared) others.push_back(other);
    std::stable_sort(others.begin(), others.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return shared[a] > shared[b]; });
    others.resize(std::min(others.size(), kPairsOfOne));
    return others;
  }

 private:
  // What many have tells less.
  double weight(const Hashes& hashes) const {
    double sum = 0;
    for (const std::uint32_t hash : hashes)
      sum += 1 / std::sqrt(std::max(4.0, static_cast<double>(holders_.at(hash).size())));
    return sum;
  }

  const std::vector<Hashes>& solutions_;
  const Holders& holders_;
};

}  // namespace

Similarities find_similar(std::vector<Hashes> solutions, const Hashes& starter) {
  constexpr std::size_t kSmallestCrowd = 5;  // in a class of three, two alike are still a pair
  const Holders holders = find_holders(solutions);
  const std::size_t present = std::count_if(solutions.begin(), solutions.end(),
                                            [](const Hashes& each) { return !each.empty(); });
  Similarities found{.discounted = starter};
  for (const auto& [hash, circle] : holders) {
    if (circle.size() >= kSmallestCrowd && 2 * circle.size() > present)
      found.discounted.push_back(hash);
  }
  std::sort(found.discounted.begin(), found.discounted.end());
  for (Hashes& each : solutions) {
    std::erase_if(each, [&](std::uint32_t hash) {
      return std::binary_search(found.discounted.begin(), found.discounted.end(), hash);
    });
  }

  const Comparer comparer(solutions, holders);
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (std::uint32_t i = 0; i < solutions.size(); ++i) {
    for (const std::uint32_t other : comparer.nearest(i)) {
      const auto [first, second] = std::minmax(i, other);
      if (!seen.emplace(first, second).second) continue;
      const double similarity = comparer.similarity(first, second);
      if (similarity >= kWorthALook) found.pairs.push_back({first, second, similarity});
    }
  }
  std::stable_sort(
      found.pairs.begin(), found.pairs.end(),
      [](const Likeness& a, const Likeness& b) { return a.similarity > b.similarity; });
  return found;
}

}  // namespace judge
