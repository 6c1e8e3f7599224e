{-# LANGUAGE FlexibleInstances #-}
{-# LANGUAGE TupleSections #-}
{-# LANGUAGE TypeFamilies #-}

-- | Stands in for hspec.
module Test.Hspec
  ( module Test.Hspec.Expectations
  , HasCallStack, Spec, SpecWith, SpecM, ActionWith, Example, Arg
  , hspec, runIO, focus, parallel, sequential, example, pending, pendingWith
  , describe, context, fdescribe, fcontext, xdescribe, xcontext
  , it, specify, fit, fspecify, xit, xspecify
  , around, around_, aroundWith, before, before_, beforeWith, beforeAll, beforeAll_
  , after, after_, afterAll, afterAll_
  ) where

import Control.Exception (finally, throwIO)
import Control.Monad (ap, liftM)
import GHC.Stack (HasCallStack)
import Satsy.Testing
import Test.Hspec.Expectations
import Test.QuickCheck (Property, quickCheck)

newtype SpecM a r = SpecM {runSpecM :: IO (r, [Test a])}

type SpecWith a = SpecM a ()

type Spec = SpecWith ()

type ActionWith a = a -> IO ()

instance Functor (SpecM a) where
  fmap = liftM

instance Applicative (SpecM a) where
  pure = runIO . pure
  (<*>) = ap

instance Monad (SpecM a) where
  first >>= next = SpecM $ do
    (result, earlier) <- runSpecM first
    fmap (earlier ++) <$> runSpecM (next result)

class Example e where
  type Arg e
  type Arg e = ()
  runExample :: e -> Arg e -> IO ()

instance a ~ () => Example (IO a) where
  runExample = const

instance Example Bool where
  runExample holds _ = holds `shouldBe` True

instance Example Property where
  runExample = const . quickCheck

instance (Example e, Arg e ~ ()) => Example (a -> e) where
  type Arg (a -> e) = a
  runExample function argument = runExample (function argument) ()

hspec :: Spec -> IO ()
hspec spec = runSpecM spec >>= enrol . snd

runIO :: IO r -> SpecM a r
runIO action = SpecM ((, []) <$> action)

mapTests :: (Test a -> Test b) -> SpecWith a -> SpecWith b
mapTests change = SpecM . fmap (fmap (map change)) . runSpecM

disabled, focus, parallel, sequential :: SpecWith a -> SpecWith a
disabled = mapTests (\one -> one {isDisabled = True})
focus = id
parallel = id
sequential = id

describe, context, fdescribe, fcontext, xdescribe, xcontext :: String -> SpecWith a -> SpecWith a
describe = mapTests . within
context = describe
fdescribe = describe
fcontext = describe
xdescribe name = disabled . describe name
xcontext = xdescribe

it, specify, fit, fspecify, xit, xspecify :: (HasCallStack, Example e) => String -> e -> SpecWith (Arg e)
it name action = SpecM (pure ((), [test name (runExample action)]))
specify = it
fit = it
fspecify = it
xit name = disabled . it name
xspecify = xit

example :: Expectation -> Expectation
example = id

pending :: Expectation
pending = throwIO (Unread "a test that skips itself")

pendingWith :: String -> Expectation
pendingWith _ = pending

aroundWith :: (ActionWith a -> ActionWith b) -> SpecWith a -> SpecWith b
aroundWith wrap = mapTests (\one -> one {body = wrap (body one)})

around :: (ActionWith a -> IO ()) -> SpecWith a -> Spec
around wrap = aroundWith (const . wrap)

around_ :: (IO () -> IO ()) -> SpecWith a -> SpecWith a
around_ wrap = aroundWith (wrap .)

before :: IO a -> SpecWith a -> Spec
before prepare = around (prepare >>=)

beforeWith :: (b -> IO a) -> SpecWith a -> SpecWith b
beforeWith prepare = aroundWith (\action argument -> prepare argument >>= action)

-- | Tests are run in any selection, so each gets a preparation of its own.
beforeAll :: IO a -> SpecWith a -> Spec
beforeAll = before

before_, beforeAll_, after_, afterAll_ :: IO () -> SpecWith a -> SpecWith a
before_ prepare = around_ (prepare >>)
beforeAll_ = before_
after_ tidy = around_ (`finally` tidy)
afterAll_ = after_

after, afterAll :: ActionWith a -> SpecWith a -> SpecWith a
after tidy = aroundWith (\action argument -> action argument `finally` tidy argument)
afterAll = after
