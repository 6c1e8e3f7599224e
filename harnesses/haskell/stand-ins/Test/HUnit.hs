{-# LANGUAGE ExistentialQuantification #-}
{-# LANGUAGE FlexibleInstances #-}
{-# LANGUAGE TypeFamilies #-}

-- | Stands in for HUnit.
module Test.HUnit
  ( Test (..), Assertion, Counts (..), Testable (..), Assertable (..)
  , assertFailure, assertBool, assertString, assertEqual
  , (@?), (@=?), (@?=), (~?), (~=?), (~?=), (~:)
  , runTestTT, runTestTTAndExit, showCounts
  ) where

import Control.Monad (unless, void)
import GHC.Stack (HasCallStack)
import Satsy.Testing (Offer (..), expectEqual, expecting, failWith)
import qualified Satsy.Testing as Testing

type Assertion = IO ()

-- | A case takes the place of its constructor's use with it.
data Test = HasCallStack => TestCase Assertion | TestList [Test] | TestLabel String Test

data Counts = Counts {cases, tried, errors, failures :: Int} deriving (Eq, Show)

class Testable t where
  test :: HasCallStack => t -> Test

instance Testable Test where
  test = id

instance Assertable a => Testable (IO a) where
  test = TestCase . assert

instance Testable t => Testable [t] where
  test = TestList . map test

class Assertable a where
  assert :: a -> Assertion

instance Assertable () where
  assert = pure

instance Assertable Bool where
  assert = assertBool ""

instance a ~ Char => Assertable [a] where
  assert = assertString

instance Assertable a => Assertable (IO a) where
  assert = (>>= assert)

infix 1 @?, @=?, @?=, ~?, ~=?, ~?=
infixr 0 ~:

assertFailure :: String -> IO a
assertFailure = failWith

assertBool :: String -> Bool -> Assertion
assertBool message holds = expecting (Just (Offer "equal" "True")) (unless holds (failWith message))

assertString :: String -> Assertion
assertString message = unless (null message) (failWith message)

assertEqual :: (Eq a, Show a) => String -> a -> a -> Assertion
assertEqual = flip . expectEqual

(@?) :: Bool -> String -> Assertion
(@?) = flip assertBool

(@=?), (@?=) :: (Eq a, Show a) => a -> a -> Assertion
(@=?) = assertEqual ""
(@?=) = expectEqual ""

(~?) :: HasCallStack => Bool -> String -> Test
holds ~? message = TestCase (holds @? message)

(~=?), (~?=) :: (HasCallStack, Eq a, Show a) => a -> a -> Test
expected ~=? actual = TestCase (expected @=? actual)
actual ~?= expected = TestCase (actual @?= expected)

(~:) :: (HasCallStack, Testable t) => String -> t -> Test
name ~: inner = TestLabel name (test inner)

runTestTT :: Test -> IO Counts
runTestTT whole = Counts count count 0 0 <$ Testing.enrol (zipWith named [1 :: Int ..] every)
  where
    (every, count) = (flattened whole, length every)
    named number one = if all null (Testing.path one) then Testing.within ("case " ++ show number) one else one

runTestTTAndExit :: Test -> IO ()
runTestTTAndExit = void . runTestTT

showCounts :: Counts -> String
showCounts = show

flattened :: Test -> [Testing.Test ()]
flattened (TestCase assertion) = [Testing.test "" (const assertion)]
flattened (TestList parts) = concatMap flattened parts
flattened (TestLabel name inner) = map (Testing.within name) (flattened inner)
