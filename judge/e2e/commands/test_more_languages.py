"""Languages whose compilers are too large to ask of every machine, even in CI."""
import os
import shutil

from desk import Desk

# Each reads a mode: 0 prints 5, 1 divides by zero, 2 fills 1 GiB, 3 recurses 200,000 deep and
# prints 5, and 4 never ends.
KOTLIN = """// 求和
package contest
fun down(n: Int): Int = if (n > 0) down(n - 1) else 5
fun main() {
  val mode = readLine()!!.toInt()
  if (mode == 1) println(1 / (mode - 1))
  if (mode == 2) println(Array(1024) { ByteArray(1 shl 20) }.size)
  while (mode == 4) {}
  println(down(mode / 3 * 200000))
}"""
CSHARP = """// 求和
using System;
using System.Linq;
class Sum {
  static int Down(int n) { return n > 0 ? Math.Max(Down(n - 1), 1) : 5; }
  static void Main() {
    int mode = int.Parse(Console.ReadLine());
    if (mode == 1) Console.WriteLine(1 / (mode - 1));
    var kept = new int[1024][];
    for (int i = 0; mode == 2 && i < 1024; ++i) kept[i] = Enumerable.Repeat(i, 1 << 18).ToArray();
    while (mode == 4) {}
    Console.WriteLine((System.Numerics.BigInteger) Down(mode / 3 * 200000));
  }
}"""
HASKELL = """-- 求和
import Data.Array.IO
import qualified Data.Map
down :: Int -> Int
down n = if n == 0 then 5 else max 1 (down (n - 1))
main = do
  mode <- readLn
  case mode :: Int of
    1 -> print (1 `div` (mode - 1))
    2 -> (newArray (0, 2 ^ 27) 1 :: IO (IOUArray Int Int)) >>= (`readArray` 7) >>= print
    4 -> print (length (dropWhile (> 0) [1 :: Integer ..]))
    _ -> print (down (mode `div` 3 * 200000))
"""


class MoreLanguagesTest(Desk):
    def use(self, tool, without=None):
        found = shutil.which(tool)
        if not found:
            self.skipTest(f"{tool} is not installed")
        self.environment["PATH"] = f"{os.path.dirname(found)}:/usr/bin:/bin"
        if without and shutil.which(without, path=self.environment["PATH"]):
            self.skipTest(f"{without} is used instead of {tool}")

    def gets_each_verdict(self, name, code):
        self.problem("p", {"0\n": "5", "1\n": "5", "2\n": "5", "3\n": "5", "4\n": "5", "00\n": "6"},
                     "time_limit: 10s")
        self.write(name, code)
        for sandbox in self.sandboxes():
            check = ("check", "p", name, "--no-diagnosis", "--sandbox", sandbox)
            tests = self.json(*check, "--test", "[1-46]")["tests"]
            self.assertEqual([each["verdict"] for each in tests], ["AC", "RE", "MLE", "AC", "WA"],
                             tests)
            self.assertIn("zero", tests[1]["message"])
            self.assertEqual(self.json(*check, "--test", "5", "--time-limit", "300ms")["verdict"],
                             "TLE")
        self.write(name, code + "\n((")
        report = self.json("check", "p", name)
        self.assertEqual(report["verdict"], "CE")
        self.assertIn(name, report["compile"]["log"])

    def test_kotlin(self):
        self.use("kotlinc")
        self.gets_each_verdict("a+b.kt", KOTLIN)

    def test_csharp_with_dotnet(self):
        self.use("dotnet")
        self.gets_each_verdict("a+b.cs", CSHARP)

    def test_csharp_with_mono(self):
        self.use("mcs", without="dotnet")
        self.gets_each_verdict("a+b.cs", CSHARP)

    def test_haskell(self):
        self.use("ghc")
        self.gets_each_verdict("a+b.hs", HASKELL)
