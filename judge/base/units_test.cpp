#include "base/units.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/machine.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Units, ReadsWhatPeopleWrite) {
  EXPECT_EQ(parse_duration("500ms"), 500ms);
  EXPECT_EQ(parse_duration(" 1.5 S "), 1500ms);
  EXPECT_EQ(parse_duration("90m"), 90min);
  EXPECT_EQ(parse_duration("2"), 2s);
  for (const char* text : {"256", "256M", "256MB", "256 mb", "256MiB", "0.25GiB", "262144KB"}) {
    EXPECT_EQ(parse_size(text), 256 * kMiB) << text;
  }
  for (const char* text : {"", "s", "-1s", "1,5s", "nan", "inf", "1e999", "2 MiB", "1s2"}) {
    EXPECT_THROW(parse_duration(text), InputError) << text;
  }
}

TEST(Units, SuggestsTheUnitThatWasMeant) {
  EXPECT_THAT([] { parse_time_limit("1000"); }, ThrowsMessage<InputError>(HasSubstr("1000ms")));
  EXPECT_THAT([] { parse_memory_limit("262144"); },
              ThrowsMessage<InputError>(HasSubstr("262144KiB")));
  EXPECT_THAT([] { parse_memory_limit("268435456"); },
              ThrowsMessage<InputError>(HasSubstr("268435456B")));
  EXPECT_THROW(parse_time_limit("0s"), InputError);
  EXPECT_THROW(parse_memory_limit("1e30GiB"), InputError);
}

TEST(Units, WholeAmountsAreExactAndSurviveBeingShown) {
  EXPECT_TRUE(rc::check([] {
    const std::uint64_t amount = *rc::gen::inRange<std::uint64_t>(0, 1000);
    const std::string number = std::to_string(amount) + *rc::gen::element<std::string>("", " ");
    const auto [time_unit, time_scale] = *rc::gen::element<std::pair<std::string, Duration>>(
        std::pair("ms", 1ms), std::pair("s", 1s), std::pair("m", 1min), std::pair("H", 1h));
    const auto [size_unit, size_scale] = *rc::gen::element<std::pair<std::string, std::uint64_t>>(
        std::pair("kb", kKiB), std::pair("MiB", kMiB), std::pair("", kMiB), std::pair("G", kGiB));
    const Duration time = parse_duration(number + time_unit);
    RC_ASSERT(time.count() == time_scale.count() * static_cast<std::int64_t>(amount));
    RC_ASSERT(parse_duration(format_duration(time)).count() == time.count());
    RC_ASSERT(parse_size(number + size_unit) == amount * size_scale);
    RC_ASSERT(parse_size(format_size(amount * size_scale)) == amount * size_scale);
  }));
}

TEST(Units, AnyTextIsInRangeOrRefused) {
  EXPECT_TRUE(rc::check([] {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("0019.e-+ msh")));
    try {
      const Duration time = parse_time_limit(text.substr(0, 6));
      RC_ASSERT(time >= 1ms && time <= 10min);
    } catch (const InputError& error) {
      RC_ASSERT(std::string_view(error.what()).size() > 20U);
    }
  }));
}

TEST(DefaultJobs, GoesByCoresAndFreeMemory) {
  EXPECT_EQ(default_jobs({.cores = 8, .free_memory_bytes = 64 * kGiB}, kGiB), 8);
  EXPECT_EQ(default_jobs({.cores = 8, .free_memory_bytes = 4 * kGiB}, kGiB), 3);
  EXPECT_EQ(default_jobs({.cores = 8, .free_memory_bytes = kMiB}, kGiB), 1);
}

TEST(Clock, ReadsTimesWithAnyZone) {
  for (const char* text : {"2026-03-01T01:00:00Z", "2026-03-01 09:00+08", "2026/3/1 9:00 +08:00",
                           "2026-02-28T19:30:00.000-05:30"}) {
    EXPECT_EQ(format_utc(parse_instant(text)), "2026-03-01T01:00:00.000Z") << text;
  }
  const Instant instant = parse_instant("2026-07-01 14:30:05.034");
  EXPECT_EQ(parse_instant(format_local(instant)), instant);
  for (const char* text :
       {"", "2026-03-01", "2026-02-30 09:00", "01/03/2026 09:00", "25:00", "2:30pm"}) {
    EXPECT_THROW(parse_instant(text), InputError) << text;
  }
}

TEST(Clock, WritesContestTimesAsTheApiDoes) {
  EXPECT_EQ(format_relative(Span(4'925'034)), "1:22:05.034");
  EXPECT_EQ(format_relative(Span(-500)), "-0:00:00.500");
}

}  // namespace
}  // namespace judge
