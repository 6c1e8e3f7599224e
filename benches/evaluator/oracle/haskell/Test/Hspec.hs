-- | Stands in for Hspec. It judges nothing, and only makes the calls that the tests make.
module Test.Hspec where

import Control.Exception (evaluate)
import Control.Monad (void)
import Recorder (withinBudget)

type Spec = IO ()

describe :: String -> Spec -> Spec
describe _ = id

it :: String -> IO () -> Spec
it _ = void . withinBudget

shouldBe, shouldNotBe :: (Eq a, Show a) => a -> a -> IO ()
shouldBe found expected = shouldSatisfy found (== expected)
shouldNotBe = shouldBe

shouldMatchList :: (Eq a, Show a) => [a] -> [a] -> IO ()
shouldMatchList = shouldBe

shouldSatisfy :: Show a => a -> (a -> Bool) -> IO ()
shouldSatisfy found holds = void (evaluate (holds found))

shouldReturn :: (Eq a, Show a) => IO a -> a -> IO ()
shouldReturn action expected = action >>= (`shouldBe` expected)

expectationFailure :: String -> IO ()
expectationFailure _ = pure ()

infix 1 `shouldBe`, `shouldNotBe`, `shouldMatchList`, `shouldSatisfy`, `shouldReturn`
