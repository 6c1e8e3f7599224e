{-# LANGUAGE TypeFamilies #-}

-- | Stands in for QuickCheck. A property is tried on the same hundred cases in every run.
module Test.QuickCheck
  ( module Test.QuickCheck.Arbitrary, module Test.QuickCheck.Gen
  , Property, Testable (property), quickCheck, discard, (==>), (===), (=/=), (.&&.), conjoin
  , forAll, forAllShow, forAllShrink, counterexample, ioProperty, label, classify, withMaxSuccess
  ) where

import Control.Exception
import Control.Monad (when)
import Data.IORef (readIORef)
import Satsy.Testing
import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen hiding (Gen (..))
import Test.QuickCheck.Gen (Gen)
import qualified Test.QuickCheck.Gen as Gen

newtype Property = Property {assertionOf :: Gen (IO ())}

data Discarded = Discarded deriving (Show)

instance Exception Discarded

class Testable p where
  property :: p -> Property

instance Testable Property where
  property = id

instance Testable () where
  property = Property . pure . evaluate

instance Testable Bool where
  property = (=== True)

instance a ~ () => Testable (IO a) where
  property = Property . pure

instance Testable p => Testable (Gen p) where
  property inner = Property (inner >>= assertionOf . property)

instance (Arbitrary a, Show a, Testable p) => Testable (a -> p) where
  property = forAll arbitrary

infixr 0 ==>
infixr 1 .&&.
infix 4 ===, =/=

-- | Made-up inputs are no examples, so it does nothing while expectations are read.
quickCheck :: Testable p => p -> IO ()
quickCheck claim = readIORef isReading >>= \takesNotes -> if takesNotes then pure () else go (0 :: Int) 0
  where
    go passed tried = when (passed < 100) $ do
      when (tried >= 1100) (throwIO (Unread "a property that discards most of its cases"))
      outcome <- try (Gen.unGen (assertionOf (property claim)) (fromIntegral tried) (tried `mod` 100))
      go (either (\Discarded -> passed) (const (passed + 1)) outcome) (tried + 1)

discard :: a
discard = throw Discarded

(==>) :: Testable p => Bool -> p -> Property
applies ==> claim = if applies then property claim else Property (pure (throwIO Discarded))

(===), (=/=) :: (Eq a, Show a) => a -> a -> Property
actual === expected = Property (pure (expectEqual "" actual expected))
actual =/= other = Property (pure (expectThat "anything else" (/= other) actual))

(.&&.) :: (Testable p, Testable q) => p -> q -> Property
left .&&. right = conjoin [property left, property right]

conjoin :: Testable p => [p] -> Property
conjoin = Property . fmap sequence_ . traverse (assertionOf . property)

forAllShow :: Testable p => Gen a -> (a -> String) -> (a -> p) -> Property
forAllShow inputs shown claim = property ((\input -> counterexample (shown input) (claim input)) <$> inputs)

forAll :: (Show a, Testable p) => Gen a -> (a -> p) -> Property
forAll inputs = forAllShow inputs show

forAllShrink :: (Show a, Testable p) => Gen a -> (a -> [a]) -> (a -> p) -> Property
forAllShrink = const . forAll

counterexample :: Testable p => String -> p -> Property
counterexample input = Property . fmap (handle explain) . assertionOf . property
  where
    explain (AssertionFailed message) = failWith ("for " ++ take 60 input ++ ": " ++ message)

ioProperty :: Testable p => IO p -> Property
ioProperty action = Property . Gen.MkGen $ \seed size -> do
  claim <- action
  Gen.unGen (assertionOf (property claim)) seed size

label :: Testable p => String -> p -> Property
label _ = property

classify :: Testable p => Bool -> String -> p -> Property
classify _ = label

withMaxSuccess :: Testable p => Int -> p -> Property
withMaxSuccess _ = property
