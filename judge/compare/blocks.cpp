#include "compare/blocks.h"

#include <array>
#include <bit>

#include "base/text.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace judge {
namespace {

void classify_portably(const char* text, std::span<Mask> spaces, std::span<Mask> line_feeds) {
  for (std::size_t block = 0; block < spaces.size(); ++block) {
    Mask space = 0;
    Mask line_feed = 0;
    for (std::size_t bit = 0; bit < kBlockBytes; ++bit, ++text) {
      space |= static_cast<Mask>(is_space(*text)) << bit;
      line_feed |= static_cast<Mask>(*text == '\n') << bit;
    }
    spaces[block] = space;
    line_feeds[block] = line_feed;
  }
}

std::size_t pack_portably(const char* text, std::span<const Mask> kept, Folding folding,
                          char* packed) {
  std::size_t size = 0;
  for (const Mask mask : kept) {
    for (std::size_t bit = 0; bit < kBlockBytes; ++bit, ++text) {
      const char byte = folding.letters ? to_lower(*text) : *text;
      packed[size] = folding.spaces && is_space(byte) ? ' ' : byte;
      size += (mask >> bit) & 1;
    }
  }
  return size;
}

#ifdef __x86_64__

// For each mask of eight bytes, the positions of the marked ones: a shuffle that packs them.
constexpr auto kPackings = [] {
  std::array<std::uint64_t, 256> packings{};
  for (unsigned mask = 0; mask < packings.size(); ++mask) {
    for (int bit = 7; bit >= 0; --bit) {
      if (((mask >> bit) & 1) != 0) packings[mask] = packings[mask] << 8 | bit;
    }
  }
  return packings;
}();

// NOLINTBEGIN(portability-simd-intrinsics): the portable versions are above
[[gnu::target("avx2")]] __m256i load_32(const char* text) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
}

// Bytes are signed here, so those past ASCII are in no range.
[[gnu::target("avx2")]] __m256i in_range(__m256i bytes, char first, char last) {
  return _mm256_and_si256(_mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(static_cast<char>(first - 1))),
                          _mm256_cmpgt_epi8(_mm256_set1_epi8(static_cast<char>(last + 1)), bytes));
}

// Each kind of whitespace, at the place that its lower four bits name.
__m128i space_table() {
  return _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0);
}

[[gnu::target("avx2")]] __m256i spaces_in(__m256i bytes) {
  const __m256i table = _mm256_broadcastsi128_si256(space_table());
  return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
}

[[gnu::target("avx2")]] Mask to_mask(__m256i low, __m256i high) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
         static_cast<Mask>(_mm256_movemask_epi8(high)) << 32;
}

[[gnu::target("avx2")]] void classify_avx2(const char* text, std::span<Mask> spaces,
                                           std::span<Mask> line_feeds) {
  const __m256i line_feed = _mm256_set1_epi8('\n');
  for (std::size_t block = 0; block < spaces.size(); ++block, text += kBlockBytes) {
    const __m256i low = load_32(text);
    const __m256i high = load_32(text + 32);
    spaces[block] = to_mask(spaces_in(low), spaces_in(high));
    line_feeds[block] =
        to_mask(_mm256_cmpeq_epi8(low, line_feed), _mm256_cmpeq_epi8(high, line_feed));
  }
}

// Writes eight bytes, of which the marked ones of the lower eight come first.
[[gnu::target("avx2")]] char* pack_8(__m128i bytes, std::uint8_t kept, char* packed) {
  const __m128i shuffle = _mm_cvtsi64_si128(static_cast<long long>(kPackings[kept]));
  _mm_storeu_si64(packed, _mm_shuffle_epi8(bytes, shuffle));
  return packed + std::popcount(kept);
}

[[gnu::target("avx2")]] char* pack_16(__m128i bytes, Mask kept, char* packed) {
  packed = pack_8(bytes, static_cast<std::uint8_t>(kept), packed);
  return pack_8(_mm_srli_si128(bytes, 8), static_cast<std::uint8_t>(kept >> 8), packed);
}

[[gnu::target("avx2")]] char* pack_32(__m256i bytes, Mask kept, char* packed) {
  packed = pack_16(_mm256_castsi256_si128(bytes), kept, packed);
  return pack_16(_mm256_extracti128_si256(bytes, 1), kept >> 16, packed);
}

[[gnu::target("avx2")]] __m256i fold_32(__m256i bytes, Folding folding) {
  if (folding.letters) {
    const __m256i case_bit = _mm256_set1_epi8('a' - 'A');
    bytes = _mm256_or_si256(bytes, _mm256_and_si256(in_range(bytes, 'A', 'Z'), case_bit));
  }
  return folding.spaces ? _mm256_blendv_epi8(bytes, _mm256_set1_epi8(' '), spaces_in(bytes))
                        : bytes;
}

[[gnu::target("avx2")]] std::size_t pack_avx2(const char* text, std::span<const Mask> kept,
                                              Folding folding, char* packed) {
  char* end = packed;
  for (const Mask mask : kept) {
    const __m256i low = fold_32(load_32(text), folding);
    const __m256i high = fold_32(load_32(text + 32), folding);
    text += kBlockBytes;
    if (~mask == 0) {  // as in most answers
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(end), low);
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(end + 32), high);
      end += kBlockBytes;
    } else {
      end = pack_32(high, mask >> 32, pack_32(low, mask, end));
    }
  }
  return end - packed;
}

[[gnu::target("avx512bw")]] Mask spaces_in(__m512i bytes) {
  const __m512i table = _mm512_maskz_broadcast_i32x4(0xFFFF, space_table());
  return _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8(table, bytes), bytes);
}

[[gnu::target("avx512bw")]] void classify_avx512(const char* text, std::span<Mask> spaces,
                                                 std::span<Mask> line_feeds) {
  for (std::size_t block = 0; block < spaces.size(); ++block, text += kBlockBytes) {
    const __m512i bytes = _mm512_loadu_si512(text);
    spaces[block] = spaces_in(bytes);
    line_feeds[block] = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('\n'));
  }
}

[[gnu::target("avx512bw,avx512vbmi2")]] std::size_t pack_avx512(const char* text,
                                                                std::span<const Mask> kept,
                                                                Folding folding, char* packed) {
  char* end = packed;
  for (const Mask mask : kept) {
    __m512i bytes = _mm512_loadu_si512(text);
    text += kBlockBytes;
    if (folding.letters) {
      const Mask capitals = _mm512_cmpge_epi8_mask(bytes, _mm512_set1_epi8('A')) &
                            _mm512_cmple_epi8_mask(bytes, _mm512_set1_epi8('Z'));
      bytes = _mm512_mask_add_epi8(bytes, capitals, bytes, _mm512_set1_epi8('a' - 'A'));
    }
    if (folding.spaces)
      bytes = _mm512_mask_mov_epi8(bytes, spaces_in(bytes), _mm512_set1_epi8(' '));
    _mm512_storeu_si512(end, _mm512_mask_compress_epi8(bytes, mask, bytes));
    end += std::popcount(mask);
  }
  return end - packed;
}
// NOLINTEND(portability-simd-intrinsics)

#endif

}  // namespace

const std::vector<BlockRoutines>& block_routines() {
  static const std::vector<BlockRoutines> usable = [] {
    std::vector<BlockRoutines> found;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
      found.push_back({classify_avx512, pack_avx512});
    if (__builtin_cpu_supports("avx2")) found.push_back({classify_avx2, pack_avx2});
#endif
    found.push_back({classify_portably, pack_portably});
    return found;
  }();
  return usable;
}

}  // namespace judge
