-- | Stands in for hspec's assertions.
module Test.Hspec.Expectations where

import Control.Exception
import Control.Monad (unless)
import Data.List (isInfixOf, isPrefixOf, isSuffixOf, (\\))
import Satsy.Testing

type Expectation = IO ()

type Selector e = e -> Bool

infix 1 `shouldBe`, `shouldNotBe`, `shouldSatisfy`, `shouldNotSatisfy`, `shouldReturn`, `shouldNotReturn`
infix 1 `shouldStartWith`, `shouldEndWith`, `shouldContain`, `shouldNotContain`, `shouldMatchList`, `shouldThrow`

expectationFailure :: String -> Expectation
expectationFailure = expecting Nothing . failWith

shouldBe, shouldNotBe :: (Eq a, Show a) => a -> a -> Expectation
shouldBe = expectEqual ""
shouldNotBe actual other = expectThat "anything else" (/= other) actual

shouldSatisfy, shouldNotSatisfy :: Show a => a -> (a -> Bool) -> Expectation
shouldSatisfy actual holds = expectThat "what satisfies the predicate" holds actual
shouldNotSatisfy actual holds = expectThat "what does not satisfy the predicate" (not . holds) actual

shouldReturn, shouldNotReturn :: (Eq a, Show a) => IO a -> a -> Expectation
shouldReturn action expected = action >>= (`shouldBe` expected)
shouldNotReturn action other = action >>= (`shouldNotBe` other)

shouldStartWith, shouldEndWith, shouldContain, shouldNotContain, shouldMatchList ::
  (Eq a, Show a) => [a] -> [a] -> Expectation
shouldStartWith actual part = expectThat ("what starts with " ++ show part) (part `isPrefixOf`) actual
shouldEndWith actual part = expectThat ("what ends with " ++ show part) (part `isSuffixOf`) actual
shouldContain actual part = expectThat ("what contains " ++ show part) (part `isInfixOf`) actual
shouldNotContain actual part = expectThat ("what lacks " ++ show part) (not . isInfixOf part) actual
shouldMatchList actual expected =
  expecting (Just (Offer "unordered" (show expected))) . unless (null differences) $
    failWith (complaint actual ("in any order " ++ show expected))
  where
    differences = (expected \\ actual) ++ (actual \\ expected)

shouldThrow :: Exception e => IO a -> Selector e -> Expectation
shouldThrow action fits = expecting (Just (Offer "threw" "")) (tryAny action >>= either check (const missing))
  where
    check failure = unless (maybe False fits (fromException failure)) (throwIO failure)
    missing = failWith "threw nothing, expected an exception"

anyException :: Selector SomeException
anyException = const True

anyErrorCall :: Selector ErrorCall
anyErrorCall = const True

anyIOException :: Selector IOException
anyIOException = const True

anyArithException :: Selector ArithException
anyArithException = const True

errorCall :: String -> Selector ErrorCall
errorCall expected (ErrorCall message) = message == expected
